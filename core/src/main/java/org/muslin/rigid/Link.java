package org.muslin.rigid;

import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A spring and a damper between two sites. With a length they act along it, and without one in every direction. */
final class Link {
    final Site from;
    private final Site to;
    private final double stiffness;
    private final double damping;
    private final double length;
    private final Clock clock;
    private final Linear term = new Linear(3);
    private final Vector3d span = new Vector3d();
    private final Vector3d rate = new Vector3d();
    private final Vector3d force = new Vector3d();

    /** The state: how much longer the last step made it. */
    private double lastChange;

    Link(Clock clock, Site from, Site to, double stiffness, double damping, double length) {
        this.clock = clock;
        this.from = from;
        this.to = to;
        this.stiffness = stiffness;
        this.damping = damping;
        this.length = length;
    }

    private Vector3d span() {
        return from.position(span).sub(to.position(force));
    }

    private double change() {
        return span().length() - from.start(span).distance(to.start(force));
    }

    /** The rate of its length at the iterate. The ends' velocities would make a mere turn look like a stretch. */
    double stretching() {
        return (change() - clock.history * lastChange) / clock.implicit;
    }

    /** Tension resists a move across it. Compression would assist one, and is left to the next linearisation. */
    Term linearise() {
        from.join(term.begin(), 1);
        to.join(term, -1);
        double along = stiffness + damping / clock.implicit;
        double stretching = stretching();
        double distance = span().length();
        if (length == 0 || distance == 0) {
            from.velocity(rate).sub(to.velocity(force));
            term.force(span.mul(-stiffness, force).fma(-damping, rate)).addIdentity(along);
        } else {
            double tension = stiffness * (distance - length) + damping * stretching;
            span.div(distance);
            term.force(span.mul(-tension, force)).stiffen(span, along, Math.max(0, tension) / distance);
        }
        from.pulled(force.set(term.force));
        to.pulled(force.negate());
        return term;
    }

    /** On {@link #from}, as last solved, in N. */
    Vector3dc force() {
        return force.set(term.force);
    }

    /** Before a step, so that it doesn't depend on an attempt that was given up. */
    void forget() {
        Arrays.fill(term.force, 0);
    }

    /** At the iterate, in J. */
    double energy() {
        double stretch = span().length() - length;
        return stiffness * stretch * stretch / 2;
    }

    /** Call before its ends commit. */
    void commit() {
        lastChange = change();
    }

    void reset() {
        lastChange = 0;
    }

    void keep(Ledger state) {
        lastChange = state.number("last_change", lastChange);
    }
}
