package org.muslin.step;

/**
 * How many cycles to enqueue before asking whether a solve has converged. Cycles past that point do nothing, so results
 * don't depend on it. A solve takes about as many as the same correction of the last steps did, and enqueuing a few more
 * than that usually leaves one wait for the device.
 */
final class Batches {
    /** A step's later corrections share the last forecast. */
    private static final int FORECASTS = 4;
    /** What is left of a long solve's mark on its forecast after each shorter one. */
    private static final double FADING = 0.75;

    private static final double SPARE = 1.2;

    private final boolean waitsAreFree;
    private final double[] forecasts = new double[FORECASTS];
    private int correction;

    Batches(boolean waitsAreFree) {
        this.waitsAreFree = waitsAreFree;
    }

    /** Starts a solve, the {@code first} of a step or the next. */
    int begin(boolean first) {
        correction = first ? 0 : Math.min(FORECASTS - 1, correction + 1);
        return waitsAreFree ? 1 : Math.max(2, (int) Math.ceil(SPARE * forecasts[correction]));
    }

    /** For a solve that has had so many and goes on. */
    int more(double cycles) {
        return waitsAreFree ? 1 : Math.max(2, (int) cycles / 2);
    }

    /** A solve that was cut short for time must not make the next one longer. */
    void end(double cycles, boolean converged) {
        forecasts[correction] = converged ? Math.max(cycles, FADING * forecasts[correction]) : cycles / 2;
    }
}
