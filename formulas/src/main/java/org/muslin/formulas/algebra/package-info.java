/** A vector algebra that records its operations, and the columns of numbers that formulas read and write. */
@NullMarked
package org.muslin.formulas.algebra;

import org.jspecify.annotations.NullMarked;
