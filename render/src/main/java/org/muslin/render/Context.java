package org.muslin.render;

/** An OpenGL 3.3 core context, current at first on the thread that made it. Closing it frees all that was made in it. */
interface Context extends AutoCloseable {
    /** Makes it current on this thread. No other may have it. */
    void take();

    void release();

    @Override
    void close();
}
