package org.muslin.rigid;

import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The law at one point of contact, on the first side's move less the second's. Along the normal a spring and a damper
 * push and never pull. Across it a spring holds the point to an anchor until its force reaches a limit. With no normal
 * it is the same law for a turn, which is rolling friction.
 */
public final class Touch extends Term {
    /** The damper's force sets in over this share of a step's approach, so that the law has no jump. */
    private static final double ONSET = 0.1;

    /** From the second side to the first. */
    final Vector3d normal = new Vector3d();

    final Vector3d point = new Vector3d();
    /** From the centre of the smaller piece: it tells a point from the others when they are listed again. */
    final Vector3d mark = new Vector3d();

    /** The distance between the surfaces at the iterate. */
    double found;

    /** At the iterate: the clearance that the law sees, the rate at which it grows, and the distance from the anchor. */
    double gap;

    double opening;
    final Vector3d slip = new Vector3d();

    /** In N/m, N s/m, N/m and N, and the step's implicit length. */
    double spring;

    double damper;
    double hold;
    double limit;
    double implicit;

    /** As the law last found them: the forces on the first side, and the friction that sticking would take. */
    double load;

    final Vector3d friction = new Vector3d();
    double demand;
    double depth;

    private final Vector3d slid = new Vector3d();

    Touch() {
        super(3);
    }

    @Override
    boolean law(double[] change) {
        slid.set(change);
        double opened = slid.dot(normal);
        depth = -(gap + opened);
        double rate = spring + damper / implicit;
        double full = spring * depth - damper * (opening + opened / implicit);
        double onset = damper > 0 ? rate / ONSET * depth : Double.POSITIVE_INFINITY;
        load = Math.max(0, Math.min(full, onset));
        double pressing = load == 0 ? 0 : full <= onset ? rate : rate / ONSET;

        slid.add(slip).fma(-slid.dot(normal), normal);
        demand = hold * slid.length();
        double secant = demand > limit ? limit / slid.length() : limit > 0 ? hold : 0;
        slid.mul(-secant, friction);
        if (pressing == 0 && secant == 0) return false;

        for (int i = 0; i < 3; i++) force[i] = friction.get(i) + load * normal.get(i);
        Arrays.fill(stiffness, 0);
        addIdentity(secant);
        addOuter(normal, pressing - secant);
        if (demand > limit) addOuter(slid, -secant / slid.lengthSquared());
        return true;
    }

    /** Takes what outlasts a listing from the same point in an earlier one. */
    void remember(Touch earlier) {
        normal.set(earlier.normal);
        point.set(earlier.point);
        mark.set(earlier.mark);
        friction.set(earlier.friction);
        load = earlier.load;
        limit = earlier.limit;
        depth = earlier.depth;
    }

    void keep(Ledger hints) {
        hints.vector("mark", mark);
        hints.vector("friction", friction);
        double[] values = hints.list("touch", load, limit, depth);
        load = values[0];
        limit = values[1];
        depth = values[2];
    }

    public Vector3dc normal() {
        return normal;
    }

    public Vector3dc point() {
        return point;
    }

    /** Along the normal, in N. */
    public double load() {
        return load;
    }

    public Vector3dc friction() {
        return friction;
    }

    public double depth() {
        return depth;
    }
}
