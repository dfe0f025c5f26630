package org.muslin.rigid;

/**
 * Keeps steps short enough to show the bounce of one body or strand on its springs and soft contacts. It goes by the
 * motion itself: in an oscillation, a step's change of acceleration times the step is (frequency x step)^2 of the speed.
 * So what has come to rest takes long steps, however stiff it is.
 */
final class Ringing {
    /** The radians of an oscillation in a step. BDF2 then lags by 0.1 % of the phase. */
    static final double PHASE = 0.06;

    /** In m/s: a motion that is slower isn't worth resolving. */
    private static final double STILL = 1e-3;

    /** In m/s: where cloth touches it, a jolt under this may be no more than the cloth solver's error. */
    private static final double NOISE = 5e-3;

    /** The radians over which an earlier speed is forgotten by a factor of e. */
    private static final double MEMORY = 20;

    /** What is watched, in m/s at the iterate. */
    interface Motion {
        double speed();

        /** The speed that the step's change of acceleration adds in the step. */
        double jolt();

        /** In m: the least amplitude that is worth resolving. */
        double visible();

        boolean onCloth();
    }

    private final Motion motion;

    /** In 1/s, the highest frequency and the highest rate of any kind: of its springs, and with its contacts. */
    private double springFrequency;

    private double springRate;
    private double frequency;
    private double rate;

    /** The state: that rate in the last step, the speed to measure errors by, and the next step's limit. */
    private double lastRate;

    private double scale;
    private double longest;

    Ringing(Motion motion) {
        this.motion = motion;
    }

    void hang(double itsFrequency, double decay) {
        springFrequency = Math.max(springFrequency, itsFrequency);
        springRate = Math.max(springRate, Math.max(itsFrequency, decay));
    }

    /** For the start, and for any change that no step has seen yet. */
    void restart() {
        scale = 0;
        longest = PHASE / Math.max(springRate, lastRate);
    }

    void reset() {
        lastRate = 0;
        restart();
    }

    void release() {
        frequency = springFrequency;
        rate = springRate;
    }

    void touch(double itsFrequency, double decay) {
        frequency = Math.max(frequency, itsFrequency);
        rate = Math.max(rate, Math.max(itsFrequency, decay));
    }

    private double measure() {
        return Math.max(Math.max(scale, motion.speed()), Math.max(STILL, frequency * motion.visible()));
    }

    /** The length that the solved step should have had. */
    double right(double length) {
        double fastest = Math.max(rate, lastRate);
        if (fastest == 0) return Double.POSITIVE_INFINITY;
        double allowed = Math.max(PHASE * PHASE * measure(), motion.onCloth() ? NOISE : 0);
        return Math.max(PHASE / fastest, length * Math.sqrt(allowed / motion.jolt()));
    }

    double longest() {
        return longest;
    }

    /** Call before the nodes commit. */
    void commit(double length) {
        longest = right(length);
        scale = rate == 0 ? 0 : measure() * StrictMath.exp(-length * frequency / MEMORY);
        lastRate = rate;
    }

    void keep(Ledger hints) {
        lastRate = hints.number("last_rate", lastRate);
        scale = hints.number("scale", scale);
        longest = hints.number("longest", longest);
    }
}
