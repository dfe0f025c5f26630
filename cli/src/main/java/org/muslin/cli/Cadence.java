package org.muslin.cli;

import java.util.OptionalDouble;

/** Says when a checkpoint is due, by the wall clock. The first is due at once. */
final class Cadence {
    private static final double LEAST_SECONDS = 5;
    /** By default the time between checkpoints is this many times what one takes. */
    private static final double SPACING = 100;

    private final OptionalDouble interval;
    private double next = Double.NEGATIVE_INFINITY;

    /** The interval is in s. */
    Cadence(OptionalDouble interval) {
        this.interval = interval;
    }

    boolean due() {
        return now() >= next;
    }

    void take(Runnable checkpoint) {
        double start = now();
        checkpoint.run();
        next = now() + interval.orElse(Math.max(LEAST_SECONDS, SPACING * (now() - start)));
    }

    private static double now() {
        return System.nanoTime() / 1e9;
    }
}
