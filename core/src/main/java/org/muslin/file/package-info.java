/** Scene files in, results out, and the built-in scenes. */
@NullMarked
package org.muslin.file;

import org.jspecify.annotations.NullMarked;
