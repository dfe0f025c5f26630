/** Prints recorded kernels as source code. All emissions do the same operations in the same order. */
@NullMarked
package org.muslin.formulas.emit;

import org.jspecify.annotations.NullMarked;
