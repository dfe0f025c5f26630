package org.muslin.step;

/** A way to use the stages of a {@link Step}. */
interface Stepper {
    /** Takes one step toward a time, and lands on it exactly when it gets there. */
    void advance(double until);

    /** Saves or restores what it has learnt. */
    void keep(Archive hints);

    /** The end of the next of the fewest equal steps, none longer than {@code longest}, from one time to another. */
    static double next(double time, double until, double longest) {
        double count = Math.ceil((until - time) / longest - 1e-6);
        return count <= 1 ? until : time + (until - time) / count;
    }
}
