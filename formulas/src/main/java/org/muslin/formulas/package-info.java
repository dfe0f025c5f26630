/** The arithmetic of Muslin, written once and printed at build time as scalar Java, vector Java and OpenCL C. */
@NullMarked
package org.muslin.formulas;

import org.jspecify.annotations.NullMarked;
