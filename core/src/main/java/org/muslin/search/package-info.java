/** Finds the pairs of vertex and face, and of edge and edge, that may come into contact during a step. */
@NullMarked
package org.muslin.search;

import org.jspecify.annotations.NullMarked;
