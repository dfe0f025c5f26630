package org.muslin.rigid;

import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.convex.Hull;
import org.muslin.convex.Simplex;
import org.muslin.scene.Contact;

/** The capsule between two vertices of a strand, which are its nodes. Its own z runs along it, and it never rolls. */
public final class Segment extends Unknown {
    private final Chain chain;
    private final int index;
    private final Simplex core;
    private final Hull hull;
    private final Vector3d span = new Vector3d();
    private final Vector3d u = new Vector3d();
    private final Quaterniond swing = new Quaterniond();

    Segment(Clock clock, Chain chain, int index, int object, Contact contact, double mass) {
        super(clock, chain.strand.name(), object, contact, mass, chain.nodes.get(index), chain.nodes.get(index + 1));
        this.chain = chain;
        this.index = index;
        core = new Simplex(2, radius());
        hull = new Hull.Convex(core, 0, 2 * radius());
    }

    public double radius() {
        return chain.strand.radius();
    }

    /** At the iterate. */
    public double length() {
        return span.length();
    }

    void place() {
        chain.position(index, core.corner(0));
        chain.position(index + 1, core.corner(1)).sub(core.corner(0), span);
        centre.set(core.moved().centre);
        now.place.set(centre);
        swing.rotationTo(start.turn.transformPositiveZ(u), span)
                .mul(start.turn, now.turn)
                .normalize();
    }

    private double share(Vector3dc point) {
        double along = point.sub(core.corner(0), u).dot(span) / span.lengthSquared();
        return along > 0 ? Math.min(1, along) : 0;
    }

    /** How far it has turned in the step, in radians. */
    double turned() {
        return now.turnFrom(start, u).length();
    }

    /** The rate at which it turns between steps, in rad/s. */
    double turning() {
        return second.velocity.sub(first.velocity, u).cross(span).length() / span.lengthSquared();
    }

    @Override
    Ringing ringing() {
        return chain.ringing;
    }

    @Override
    Hull hull() {
        return hull;
    }

    @Override
    void join(Term term, Vector3dc point, double weight) {
        term.addMove(first, weight * (1 - share(point)));
        term.addMove(second, weight * share(point));
    }

    @Override
    void joinTwist(Term term) {
        term.addMove(first, 0.5);
        term.addMove(second, 0.5);
        term.addCross(3, first, span, -1 / span.lengthSquared());
        term.addCross(3, second, span, 1 / span.lengthSquared());
    }

    @Override
    Vector3d follow(Vector3dc point, Vector3dc ofFirst, Vector3dc ofSecond, Vector3d result) {
        return ofFirst.lerp(ofSecond, share(point), result);
    }

    @Override
    Vector3d spin(Vector3d result) {
        return result.zero();
    }

    @Override
    double sweepTurn() {
        return 0;
    }

    @Override
    double slack() {
        return first.move.distance(second.move) / 2;
    }

    @Override
    boolean rootedIn(Mover body) {
        return chain.rootedIn(index, body);
    }
}
