package org.muslin.formulas.physics;

import java.util.List;
import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Vec3;

/**
 * A convex body in its own frame: a box or a cylinder along z, grown by a radius, or the half-space below z = 0. A
 * sphere is a grown point and a capsule a grown line. Convexity means that the tangent plane at any point keeps
 * whatever is in front of it out of the whole body.
 *
 * @param half the core's half extents; a cylinder's radius is {@code half.x}
 * @param round one for a cylinder, else zero
 * @param flat one for the half-space, else zero
 */
public record Solid(Vec3 half, Real radius, Real round, Real flat) {
    public static final int WIDTH = 6;

    /** Halvings of an edge in the search for its closest point: enough for a true normal on a wire under a long edge. */
    private static final int BISECTIONS = 17;

    /** A signed distance and the direction in which it grows. */
    public record Distance(Real value, Vec3 normal) {}

    /**
     * Where a face is over a tip of the body.
     *
     * @param weights of the face's corners at that point, moved into the face
     * @param height of the face's plane over the tip, which is still right when the tip has come through
     */
    public record Over(List<Real> weights, Distance height) {}

    public static Solid of(List<Real> v) {
        return new Solid(Vec3.of(v), v.get(3), v.get(4), v.get(5));
    }

    /** From the nearest point of the core to {@code p}; zero inside it. */
    private Vec3 away(Vec3 p) {
        Real radial = radial(p);
        Real beyond = radial.sub(half.x()).positivePart().mul(radial.inverse());
        Vec3 fromBox = Vec3.of(Real.list(
                3, i -> p.get(i).sub(p.get(i).min(half.get(i)).max(half.get(i).neg()))));
        return round.above(0).select(new Vec3(p.x().mul(beyond), p.y().mul(beyond), fromBox.z()), fromBox);
    }

    private static Real radial(Vec3 p) {
        return new Vec3(p.x(), p.y(), Real.ZERO).length();
    }

    private static Real sign(Real value) {
        return value.below(Real.ZERO).select(Real.of(-1), Real.ONE);
    }

    /** Inside the core: the nearest face. */
    private Distance inside(Vec3 p) {
        List<Real> out = Real.list(3, i -> p.get(i).abs().sub(half.get(i)));
        Vec3 boxWall = out.get(0)
                .below(out.get(1))
                .select(new Vec3(Real.ZERO, sign(p.y()), Real.ZERO), new Vec3(sign(p.x()), Real.ZERO, Real.ZERO));
        Vec3 roundWall = new Vec3(p.x(), p.y(), Real.ZERO).mul(radial(p).inverse());
        Real toWall = round.above(0).select(radial(p).sub(half.x()), out.get(0).max(out.get(1)));
        Vec3 wall = round.mul(radial(p)).above(0).select(roundWall, boxWall);
        Vec3 lid = new Vec3(Real.ZERO, Real.ZERO, sign(p.z()));
        return new Distance(toWall.max(out.get(2)), out.get(2).below(toWall).select(wall, lid));
    }

    /** Inside the core the nearest wall may be any, so there it is {@code within} instead, if that has a direction. */
    public Distance distance(Vec3 p, Distance within) {
        Real.Condition known = away(p).length()
                .above(0)
                .select(Real.ZERO, within.normal.square())
                .above(0);
        return new Distance(
                known.select(within.value, distance(p).value), known.select(within.normal, distance(p).normal));
    }

    public Distance distance(Vec3 p) {
        Real.Condition outside = away(p).length().above(0);
        Real value = outside.select(away(p).length(), inside(p).value).sub(radius);
        Vec3 normal = outside.select(away(p).unit(), inside(p).normal);
        return new Distance(flat.above(0).select(p.z(), value), flat.above(0).select(Vec3.of(0, 0, 1), normal));
    }

    /** The share of the way along an edge at which it is closest. Distance is convex, so its slope has one root. */
    public Real closestOnEdge(Vec3 from, Vec3 edge) {
        Real share = Real.of(0.5);
        for (int i = 0; i < BISECTIONS; i++) {
            Vec3 p = edge.fma(share, from);
            Real slope =
                    away(p).square().above(0).select(away(p), inside(p).normal).dot(edge);
            double move = Math.scalb(0.25, -i);
            share = share.add(slope.below(Real.ZERO).select(Real.of(move), Real.of(-move)));
        }
        return share;
    }

    /** A face's normal on the side away from the body's centre. */
    private static Vec3 outward(Vec3 corner, Vec3 toSecond, Vec3 toThird) {
        Vec3 normal = toSecond.cross(toThird);
        return normal.mul(sign(normal.dot(corner))).unit();
    }

    /** Over the point of the core that a face would meet first. */
    public Over closestOnFace(Vec3 corner, Vec3 toSecond, Vec3 toThird) {
        Vec3 toFace = outward(corner, toSecond, toThird);
        Vec3 boxCorner = Vec3.of(Real.list(3, i -> sign(toFace.get(i)).mul(half.get(i))));
        Real reach = half.x().mul(radial(toFace).inverse());
        Vec3 rim = new Vec3(toFace.x().mul(reach), toFace.y().mul(reach), boxCorner.z());
        return over(round.above(0).select(rim, boxCorner).sub(corner), corner, toSecond, toThird);
    }

    /** The same for one of the body's eight corners, by its signs; a cylinder's are on its rims. */
    public Over cornerOnFace(Vec3 signs, Vec3 corner, Vec3 toSecond, Vec3 toThird) {
        Real inset = round.above(0).select(Real.of(Math.sqrt(0.5)), Real.ONE);
        Vec3 tip = new Vec3(
                signs.x().mul(half.x()).mul(inset),
                signs.y().mul(half.y()).mul(inset),
                signs.z().mul(half.z()));
        return over(tip.sub(corner), corner, toSecond, toThird);
    }

    private Over over(Vec3 tip, Vec3 corner, Vec3 toSecond, Vec3 toThird) {
        Vec3 normal = toSecond.cross(toThird);

        Real second = tip.cross(toThird).dot(normal);
        Real third = toSecond.cross(tip).dot(normal);
        Vec3 weights = new Vec3(normal.square().sub(second).sub(third), second, third).map(Real::positivePart);
        Vec3 outward = outward(corner, toSecond, toThird);
        return new Over(
                weights.mul(weights.dot(Vec3.of(1, 1, 1)).inverse()).values(),
                new Distance(outward.dot(tip).add(radius).neg(), outward));
    }
}
