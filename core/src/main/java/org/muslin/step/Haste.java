package org.muslin.step;

/** Shares a frame's time budget among its steps. Without a budget, or with an ample one, it changes nothing. */
final class Haste {
    /** The share of the budget after which the solver wraps up, which takes a sweep and a search for crossings. */
    private static final double LATE = 0.7;

    /** The cycles that a correction gets however late it is. */
    private static final int LEAST_CYCLES = 8;

    /** The error, in tolerances, that a late step may be left with. Its contacts get no such allowance. */
    static final double ROUGHLY = 10;

    private final FrameClock clock;
    private double begun;
    /** The last step's share of the budget. */
    private double cost;

    Haste(FrameClock clock) {
        this.clock = clock;
    }

    /** Starts a step, and returns the shortest in which that much simulated time can be covered within the budget. */
    double begin(double seconds) {
        begun = clock.spent();
        return late() ? seconds : seconds / Math.max(1, Math.floor((1 - begun) / cost));
    }

    boolean late() {
        return clock.spent() > LATE;
    }

    /** Whether a correction must make do with that many cycles. */
    boolean hasHad(double cycles) {
        return cycles >= LEAST_CYCLES && late();
    }

    void end() {
        cost = clock.spent() - begun;
    }
}
