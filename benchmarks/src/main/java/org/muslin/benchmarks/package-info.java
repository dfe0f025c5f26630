/** The benchmark command, whose sections {@link org.muslin.benchmarks.Section} lists, and JMH for single stages. */
@NullMarked
package org.muslin.benchmarks;

import org.jspecify.annotations.NullMarked;
