package org.muslin.render;

/**
 * Which frame of a reel is shown. Frames that exist play by the clock, and a finished reel loops. At the end of one
 * that grows, the playhead is <em>live</em>: it shows each frame as it comes, and only then are frames made.
 */
final class Playhead {
    private final Reel reel;
    private double position;
    private boolean paused;
    private boolean live;

    Playhead(Reel reel) {
        this.reel = reel;
        live = reel.grows();
    }

    int frame() {
        return live ? reel.last() : Math.max(reel.first(), Math.min(reel.last(), (int) position));
    }

    boolean paused() {
        return paused;
    }

    boolean simulating() {
        return live && !paused;
    }

    /** Whether the frame changes as time passes. */
    boolean replaying() {
        return !live && !paused;
    }

    /** Lets wall time pass, and tells the reel whether to grow. */
    void tick(double seconds) {
        if (replaying()) {
            position = Math.max(reel.first(), position) + seconds * reel.frameRate();
            live = reel.grows() && position >= reel.last();
            position %= reel.last() + 1;
        }
        reel.grow(simulating());
    }

    void togglePause() {
        paused = !paused;
        tick(0);
    }

    /** Pauses at a frame. */
    void seek(int number) {
        paused = true;
        position = Math.max(reel.first(), Math.min(reel.last(), number));
        live = reel.grows() && number >= reel.last();
        tick(0);
    }

    /** Pauses one frame on (1) or back (-1). */
    void step(int direction) {
        boolean beyond = live && direction > 0;
        seek(frame() + direction);
        if (beyond) {
            reel.extend();
        }
    }

    void reset() {
        reel.restart();
        position = 0;
        live = reel.grows();
    }
}
