/** What can be said of a scene without simulating it: what is wrong, what is doubtful, and what was derived. */
@NullMarked
package org.muslin.check;

import org.jspecify.annotations.NullMarked;
