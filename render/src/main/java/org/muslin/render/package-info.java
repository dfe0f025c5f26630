/**
 * Pictures of a simulation. One OpenGL 3.3 renderer draws a {@link org.muslin.export.Frame} in a window ({@link
 * org.muslin.render.Viewer}) or off screen ({@link org.muslin.render.Pictures}).
 */
@NullMarked
package org.muslin.render;

import org.jspecify.annotations.NullMarked;
