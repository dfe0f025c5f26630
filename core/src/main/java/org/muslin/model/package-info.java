/** What never changes in a simulation: the mesh in solver order, rest shapes, colours and clusters. */
@NullMarked
package org.muslin.model;

import org.jspecify.annotations.NullMarked;
