/**
 * A run as an animation, apart from its simulation: {@link org.muslin.export.Figure}s, a {@link
 * org.muslin.export.Frame} of their shapes, and the {@link org.muslin.export.Format}s that frames stream to.
 */
@NullMarked
package org.muslin.export;

import org.jspecify.annotations.NullMarked;
