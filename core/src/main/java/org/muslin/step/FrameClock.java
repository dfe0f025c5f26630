package org.muslin.step;

import java.util.Arrays;

/** A frame's wall time: what each stage has had, and how much of the budget is left. */
public final class FrameClock {
    private final long[] nanos = new long[Stage.values().length];
    private Stage stage = Stage.INTEGRATE;
    private long since;
    private long start;
    private double budget = Double.POSITIVE_INFINITY;
    private boolean cutShort;

    FrameClock() {}

    /** Starts a frame that may take that many seconds. */
    void begin(double seconds) {
        Arrays.fill(nanos, 0);
        budget = seconds;
        cutShort = false;
        start = System.nanoTime();
        since = start;
    }

    /** Time counts for this stage from now on. */
    void enter(Stage next) {
        long now = System.nanoTime();
        nanos[stage.ordinal()] += now - since;
        since = now;
        stage = next;
    }

    /** The share of the budget that has gone. It stays 0 without one. */
    double spent() {
        return 1e-9 * (System.nanoTime() - start) / budget;
    }

    /** Notes that accuracy was given up for time. */
    void cut() {
        cutShort = true;
    }

    public boolean cutShort() {
        return cutShort;
    }

    public double seconds(Stage of) {
        return 1e-9 * nanos[of.ordinal()];
    }
}
