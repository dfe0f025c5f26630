/** The step and every rule in it, written once over the backend interface. */
@NullMarked
package org.muslin.step;

import org.jspecify.annotations.NullMarked;
