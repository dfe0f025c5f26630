/** How bad input is refused: one exception, and the checks and wording that every description shares. */
@NullMarked
package org.muslin.input;

import org.jspecify.annotations.NullMarked;
