/** Where two convex pieces touch, or would: the normal between them, and the points that carry the load. */
@NullMarked
package org.muslin.convex;

import org.jspecify.annotations.NullMarked;
