package org.muslin.cli;

/** Adds up the wall time of some work, leaving out what happens in between. */
final class Stopwatch {
    private long nanoseconds;

    void time(Runnable work) {
        long start = System.nanoTime();
        work.run();
        nanoseconds += System.nanoTime() - start;
    }

    double seconds() {
        return nanoseconds / 1e9;
    }
}
