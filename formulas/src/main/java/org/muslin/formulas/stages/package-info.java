/** The kernels of a step: which columns each reads, what it computes and where it writes. */
@NullMarked
package org.muslin.formulas.stages;

import org.jspecify.annotations.NullMarked;
