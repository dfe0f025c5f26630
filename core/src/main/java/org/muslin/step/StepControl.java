package org.muslin.step;

import org.muslin.backend.Setting;
import org.muslin.backend.Total;

/** Chooses each step's length, its order and its first guess, from how the steps before it went. */
final class StepControl {
    /** The first step is by implicit Euler, so it is short. */
    private static final double FIRST = Accuracy.LONGEST_STEP / 8;
    /** A step this short is accepted whatever its error, and reported. */
    private static final double SHORTEST = Accuracy.LONGEST_STEP / 4096;
    /** That floor rises to this while steps keep failing, so that a hopeless scene still finishes. */
    private static final double SHORTEST_WHEN_FAILING = Accuracy.LONGEST_STEP / 4;
    /** Variable-step BDF2 is stable up to 2.4. */
    private static final double GROWTH = 2;
    /** A step that needs more corrections than this makes the next one shorter. */
    private static final double EASY = 8;
    /** The change of acceleration times the step squared, in tolerances. BDF2's local error is 2/9 of it. */
    private static final double TRUNCATION = 4.5;
    /** A step is redone if its truncation error is this many times the aim. */
    private static final double REJECTED = 3;
    /** The most times that a step is redone for gaining energy. */
    private static final int MOST_GAINS = 2;
    /** A jolt is an impact if its truncation error is over this share of the aim. */
    private static final double STRUCK = 1.0 / 6;

    /** How far a guess may go past a body's surface, in cells, for the planes from the step's start to be of use. */
    private static final double APPROACH = 2;
    /** The most that a body turns in a step, in radians. */
    static final double TURN = 0.2;
    /** See {@link Setting#JOLT}. */
    private static final double JOLT = 0.3;
    /** The share of gravity that the cloth must have realised for the next guess to fall freely. */
    private static final double FREE_FALL = 0.95;
    /** A key is stepped over if it is within this share of a step from either end. */
    private static final double NEAR_KEY = 0.05;

    private final Step step;
    private final Dials dials;
    private final Accuracy accuracy;
    private double length = FIRST;
    private double shortest = SHORTEST;
    private boolean secondOrder;
    private int nextKey;
    private int gains;
    private boolean falling = true;
    /** After the last step, in J. */
    private double kinetic;

    StepControl(Step step, Accuracy accuracy) {
        this.step = step;
        this.accuracy = accuracy;
        dials = step.dials;
        dials.set(Setting.JOLT, JOLT);
    }

    /** Poses the next step toward a time. */
    void pose(double until) {
        step.pose(end(until), secondOrder, falling);
    }

    /** Lengthens the next step to that many seconds if it would be shorter, and says whether it was. */
    boolean stretches(double seconds) {
        double least = Math.min(seconds, Accuracy.LONGEST_STEP);
        if (length >= least * (1 - NEAR_KEY)) return false;
        secondOrder &= least <= GROWTH * step.last();
        length = least;
        return true;
    }

    /** Steps land on keys, where a pin or a body changes course. */
    private double end(double until) {
        double time = step.time();
        double longest = Math.max(
                shortest, Math.min(length, Math.min(step.mechanism.pace.longest(), TURN / step.bodies.spin(time))));
        double[] keys = step.keyTimes;
        while (nextKey < keys.length && keys[nextKey] < time + NEAR_KEY * longest) nextKey++;
        boolean key = nextKey < keys.length && keys[nextKey] < until - NEAR_KEY * longest;
        return Stepper.next(time, key ? keys[nextKey] : until, longest);
    }

    private double posed() {
        return step.end() - step.time();
    }

    /** Each of these says whether the posed step must be tried again, and if so prepares for that. */
    boolean retriesApproach() {
        if (retriesMechanism()) return true;
        double excess = dials.get(Total.APPROACH) / APPROACH;
        return excess > 1 && shorten(Math.min(0.7, 0.9 / excess));
    }

    private boolean retriesMechanism() {
        double factor = step.mechanism.pace.shortening();
        return factor < 1 && shorten(factor);
    }

    boolean retriesFailure() {
        return shorten(0.5);
    }

    boolean retriesGain() {
        return ++gains <= MOST_GAINS && shorten(0.25);
    }

    boolean retriesTruncation(boolean hurried) {
        dials.set(Setting.RESTART, jolted() ? 1 : 0);
        return retriesMechanism() || (!hurried && truncates() && shorten(1 / Math.sqrt(truncation())));
    }

    /** Whether the measured step is too long to follow the motion. */
    boolean truncates() {
        return truncation() > REJECTED;
    }

    /** Turns a step by BDF2 into one by implicit Euler, and says whether it was one. */
    boolean lowersOrder() {
        if (!secondOrder) return false;
        secondOrder = false;
        return true;
    }

    private boolean shorten(double factor) {
        if (length <= shortest || posed() <= shortest) return false;
        length = Math.max(shortest, posed() * Math.max(0.25, factor));
        return true;
    }

    /** The root mean square change of acceleration. */
    private double jerk() {
        return Math.sqrt(dials.get(Total.JERK) / accuracy.mass);
    }

    private double truncation() {
        return jerk() * posed() * posed() / (TRUNCATION * accuracy.tolerance);
    }

    /** Whether the cloth as a whole met an impact, or rings faster than the step can follow. */
    private boolean jolted() {
        double speed = Math.sqrt(2 * Math.max(kinetic, dials.get(Total.KINETIC)) / accuracy.mass);
        return jerk() * posed() > JOLT * speed;
    }

    /** Whether the jolt was too large to mend vertex by vertex, which does not conserve momentum. */
    boolean struck() {
        return step.mechanism.pace.struck() || (jolted() && truncation() > STRUCK);
    }

    /** Learns from the measured step, which is about to be committed. */
    void accept(int corrections, boolean converged) {
        gains = 0;
        boolean jolted = jolted() || !converged;
        double gravity = step.gravity().lengthSquared();
        falling = dials.get(Total.FALLING) > FREE_FALL * accuracy.mass * gravity;
        dials.set(Setting.RESTART, jolted ? 1 : 0);
        secondOrder = !jolted && !step.mechanism.pace.struck();
        kinetic = dials.get(Total.KINETIC);

        shortest =
                converged ? Math.max(SHORTEST, shortest / GROWTH) : Math.min(SHORTEST_WHEN_FAILING, shortest * GROWTH);
        double growth = Math.min(Math.cbrt(1 / truncation()), Math.sqrt(EASY / corrections));
        double next = Math.min(GROWTH * posed(), length * Math.max(0.5, growth));
        length = converged ? Math.max(shortest, Math.min(Accuracy.LONGEST_STEP, next)) : shortest;
    }

    void keep(Archive hints) {
        length = hints.number("length", length);
        shortest = hints.number("shortest", shortest);
        secondOrder = hints.flag("secondOrder", secondOrder);
        nextKey = hints.number("nextKey", nextKey);
        falling = hints.flag("falling", falling);
        kinetic = hints.number("kinetic", kinetic);
    }
}
