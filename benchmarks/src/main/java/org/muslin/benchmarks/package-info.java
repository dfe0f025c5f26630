/**
 * JMH benchmarks. On Linux, start them with the JDK's {@code lib/libjsig.so} in {@code LD_PRELOAD}, as OpenCL needs.
 * The benchmark of a sweep is in {@code org.muslin.step}, whose insides it drives.
 */
@NullMarked
package org.muslin.benchmarks;

import org.jspecify.annotations.NullMarked;
