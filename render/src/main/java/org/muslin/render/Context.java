package org.muslin.render;

/** An OpenGL 3.3 core context, current on the thread that made it. Closing it frees all that was made in it. */
interface Context extends AutoCloseable {
    @Override
    void close();
}
