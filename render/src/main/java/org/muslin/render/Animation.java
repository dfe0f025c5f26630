package org.muslin.render;

/** The frames that a {@link Viewer} shows. The viewer calls it from one thread at a time. */
public interface Animation {
    /** Returns the current frame. */
    Snapshot snapshot();

    /** Whether the current frame is the last. */
    boolean finished();

    /** Moves on by one frame, however long that takes. */
    void step();

    /** Goes back to the first frame. */
    void reset();
}
