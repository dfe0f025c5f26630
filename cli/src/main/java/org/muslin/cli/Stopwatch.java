package org.muslin.cli;

/** Adds up the wall time of some work, leaving out what happens in between. */
final class Stopwatch {
    private long nanoseconds;

    Stopwatch() {}

    /** With that much on it already. */
    Stopwatch(double seconds) {
        nanoseconds = Math.round(seconds * 1e9);
    }

    void time(Runnable work) {
        long start = System.nanoTime();
        work.run();
        nanoseconds += System.nanoTime() - start;
    }

    double seconds() {
        return nanoseconds / 1e9;
    }
}
