package org.muslin.rigid;

import java.util.Optional;

/** The mechanism's energies in J, and the signs of a wrong answer in it. */
public final class Balance {
    /** A hard contact is too deep past this share of the thinner body. */
    private static final double CRUSHED = 0.1;

    /** Or past this many of the depths that it should carry its load at. */
    private static final double SUNK = 200;

    /** Two objects that overlap by more than their contact allows. */
    public record Overlap(String object, String other, double depth) {}

    private final Clock clock;
    private final Parts parts;
    private final Pairs pairs;
    private boolean disturbed;

    Balance(Clock clock, Parts parts, Pairs pairs) {
        this.clock = clock;
        this.parts = parts;
        this.pairs = pairs;
    }

    void reset() {
        // Only the first step finds what the contacts hold.
        disturbed = !parts.nodes.isEmpty();
    }

    void disturb() {
        disturbed = true;
    }

    void advance() {
        disturbed = false;
    }

    /** Whether anything that the scene's motions don't show can put energy into the posed step. */
    public boolean driven() {
        boolean driven = disturbed || !parts.hands.isEmpty();
        for (int i = 0; i < parts.bodies.size(); i++)
            driven |= parts.bodies.get(i).driven();
        for (int i = 0; i < pairs.active.size(); i++)
            driven |= pairs.active.get(i).changing();
        return driven;
    }

    /** In kg. */
    public double mass() {
        double mass = 0;
        for (int i = 0; i < parts.nodes.size(); i++) mass += parts.nodes.get(i).mass;
        return mass;
    }

    /** Of the iterate. */
    public double kinetic() {
        double sum = 0;
        for (int i = 0; i < parts.nodes.size(); i++) sum += parts.nodes.get(i).kinetic();
        return sum;
    }

    /** Of the state, after damping. */
    public double restingKinetic() {
        double sum = 0;
        for (int i = 0; i < parts.nodes.size(); i++) sum += parts.nodes.get(i).restingKinetic();
        return sum;
    }

    /** In springs, strands and contacts, at the iterate. */
    public double elastic() {
        double sum = 0;
        for (int i = 0; i < parts.links.size(); i++) sum += parts.links.get(i).energy();
        for (int i = 0; i < parts.chains.size(); i++) sum += parts.chains.get(i).bendingEnergy();
        for (int i = 0; i < pairs.active.size(); i++) sum += pairs.active.get(i).energy();
        return sum;
    }

    /** Gravity's, from the step's start to the iterate. */
    public double work() {
        double sum = 0;
        for (int i = 0; i < parts.nodes.size(); i++) {
            sum += parts.nodes.get(i).mass * parts.nodes.get(i).travel.dot(clock.gravity);
        }
        return sum;
    }

    /** The name of the body or strand whose iterate is fastest. One that isn't a number counts as that. */
    public String fastest() {
        Unknown fastest = parts.unknowns.get(0);
        for (Unknown other : parts.unknowns) {
            if (Double.compare(speed(other), speed(fastest)) > 0) fastest = other;
        }
        return fastest.name;
    }

    private static double speed(Unknown mover) {
        return (mover.first.kinetic() + mover.second.kinetic()) / mover.mass;
    }

    /** A hard contact that has given way in the iterate. */
    public Optional<Overlap> overlap() {
        for (int i = 0; i < pairs.active.size(); i++) {
            Pair pair = pairs.active.get(i);
            double thinner = Math.min(pair.a.hull().thickness(), pair.b.hull().thickness());
            if (!pair.law.soft() && pair.depth > Math.min(CRUSHED * thinner, SUNK * pair.working)) {
                return Optional.of(new Overlap(pair.a.name, pair.b.name, pair.depth));
            }
        }
        return Optional.empty();
    }

    void keep(Ledger state) {
        disturbed = state.hints().number("disturbed", disturbed ? 1 : 0) > 0;
    }
}
