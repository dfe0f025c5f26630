/** The Java backend: tiles of rows shared among threads, as scalar or vector code with the same bits. */
@NullMarked
package org.muslin.cpu;

import org.jspecify.annotations.NullMarked;
