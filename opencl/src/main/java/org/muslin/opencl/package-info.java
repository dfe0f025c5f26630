/**
 * The OpenCL backend, on JOCL. It holds no physics: its kernels are printed from the formulas, but for sums and small
 * writes. A device that rounds as IEEE 754 says gives the CPU's results bit for bit.
 */
@NullMarked
package org.muslin.opencl;

import org.jspecify.annotations.NullMarked;
