package org.muslin.render;

/** The frames that the window can show now. */
interface Reel {
    int first();

    int last();

    double frameRate();

    /** Returns the frame nearest to that number, in {@code reused} if that has the right figures. */
    Shot read(int number, Shot reused);

    /** Changes whenever a frame that was read may have. */
    default long edition() {
        return 0;
    }

    /** Whether frames are still being made, so that there is more after the last. */
    default boolean grows() {
        return false;
    }

    /** Starts or stops making frames. */
    default void grow(boolean on) {}

    /** Makes one more frame. */
    default void extend() {}

    /** Forgets the frames that were made, and starts again. */
    default void restart() {}
}
