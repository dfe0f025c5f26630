package org.muslin.rigid;

/** What the mechanism asks of the steps' lengths and order. */
public final class Pace {
    /** How far a first guess may go past a surface, in radii, for the planes from the step's start to be of use. */
    private static final double OVERRUN = 0.5;

    /** A step is redone if it is this many times longer than it should have been. */
    private static final double REJECTED = 2;

    /** BDF2 remembers two steps, and would turn an impact in either into a rebound. */
    private static final int IMPACT_STEPS = 2;

    boolean converged = true;

    private final Clock clock;
    private final Parts parts;
    private final Pairs pairs;
    private int sinceImpact;

    Pace(Clock clock, Parts parts, Pairs pairs) {
        this.clock = clock;
        this.parts = parts;
        this.pairs = pairs;
    }

    void reset() {
        sinceImpact = IMPACT_STEPS;
        converged = true;
    }

    /** The step that resolves an oscillation, from its frequency and its damping over its mass, both in 1/s. */
    public static double resolving(double frequency, double decay) {
        return Ringing.PHASE / Math.max(frequency, decay);
    }

    /** For the next step, in s. */
    public double longest() {
        double longest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < parts.bodies.size(); i++)
            longest = Math.min(longest, parts.bodies.get(i).longest());
        for (int i = 0; i < parts.chains.size(); i++)
            longest = Math.min(longest, parts.chains.get(i).longest());
        for (int i = 0; i < parts.ringings.size(); i++)
            longest = Math.min(longest, parts.ringings.get(i).longest());
        return longest;
    }

    /** One if the solved step will do, and otherwise the factor to shorten it by. */
    public double shortening() {
        if (!converged) return 0.5;
        double excess = REJECTED * pairs.overrun() / OVERRUN;
        for (int i = 0; i < parts.bodies.size(); i++)
            excess = Math.max(excess, parts.bodies.get(i).turned());
        for (int i = 0; i < parts.chains.size(); i++)
            excess = Math.max(excess, parts.chains.get(i).turned());
        for (int i = 0; i < parts.ringings.size(); i++) {
            excess = Math.max(excess, clock.length() / parts.ringings.get(i).right(clock.length()));
        }
        return excess > REJECTED ? 1 / excess : 1;
    }

    public boolean converged() {
        return converged;
    }

    private boolean impact() {
        for (int i = 0; i < pairs.active.size(); i++) {
            if (pairs.active.get(i).struck()) return true;
        }
        return false;
    }

    /** Whether the solved step must be by implicit Euler, because of a hard impact in it or just before it. */
    public boolean struck() {
        return sinceImpact < IMPACT_STEPS || impact();
    }

    void commit() {
        sinceImpact = impact() ? 0 : Math.min(IMPACT_STEPS, sinceImpact + 1);
        for (int i = 0; i < parts.ringings.size(); i++) parts.ringings.get(i).commit(clock.length());
    }

    void keep(Ledger hints) {
        sinceImpact = (int) hints.number("since_impact", sinceImpact);
    }
}
