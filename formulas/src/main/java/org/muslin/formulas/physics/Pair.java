package org.muslin.formulas.physics;

import java.util.List;
import java.util.stream.Stream;
import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Vec3;

/**
 * The two ways in which triangles meet, each given as four points. A pair of closest points is four weights: positive
 * on the first primitive, negative on the second, so that the weighted sum runs from the second to the first.
 */
public enum Pair {
    /** A vertex, then a face's three corners. */
    VERTEX_FACE,
    /** One edge's ends, then another's. */
    EDGE_EDGE;

    /** Halvings of the step in the search for a time at which the four points lie in a plane. */
    private static final int BISECTIONS = 16;
    /** The sine of the angle under which two edges count as parallel. */
    private static final double PARALLEL = 1e-3;
    /** The sine under which their closest points are too unsteady to carry a load. */
    private static final double ALIGNED = 0.05;

    /** {@code inside} is positive if neither point is on its primitive's border. */
    public record Closest(List<Real> weights, Real inside) {}

    /** {@code hit} is 1 if the primitives meet. If so: where they first do, and the normal that undoes it. */
    public record Impact(Real hit, List<Real> weights, Vec3 normal) {}

    /** How many of the four points are the first primitive's. */
    public int firstPoints() {
        return this == VERTEX_FACE ? 1 : 2;
    }

    private static Real clamp(Real share) {
        return share.positivePart().min(Real.ONE);
    }

    /** Two directions along the primitives, and one between them. They are coplanar when the points are. */
    private List<Vec3> frame(List<Vec3> x) {
        return this == VERTEX_FACE
                ? List.of(
                        x.get(2).sub(x.get(1)), x.get(3).sub(x.get(1)), x.get(0).sub(x.get(1)))
                : List.of(
                        x.get(1).sub(x.get(0)), x.get(3).sub(x.get(2)), x.get(0).sub(x.get(2)));
    }

    public Closest closest(List<Vec3> points) {
        return closestIn(frame(points));
    }

    /** From the second primitive's point to the first's. */
    public Vec3 separation(List<Vec3> points, List<Real> weights) {
        return separationIn(frame(points), weights);
    }

    /** Zero if a direction is square to both primitives. It rises to one as that leans, or as two edges turn parallel. */
    public Real lean(List<Vec3> points, Vec3 direction) {
        Vec3 a = frame(points).get(0);
        Vec3 b = frame(points).get(1);
        Real aligned = a.cross(b)
                .square()
                .mul(a.square().mul(b.square()).inverse())
                .mul(-1 / (ALIGNED * ALIGNED))
                .add(1);
        return direction.cross(a.cross(b).unit()).length().max(this == EDGE_EDGE ? aligned : Real.ZERO);
    }

    private Vec3 separationIn(List<Vec3> frame, List<Real> weights) {
        Real alongFirst = weights.get(this == VERTEX_FACE ? 2 : 1);
        return frame.get(0).fma(alongFirst, frame.get(1).fma(weights.get(3), frame.get(2)));
    }

    private Closest closestIn(List<Vec3> frame) {
        Vec3 a = frame.get(0);
        Vec3 b = frame.get(1);
        Vec3 c = frame.get(2);
        Vec3 normal = a.cross(b);
        Real overNormal = normal.square().inverse();
        if (this == EDGE_EDGE) {
            Real free = clamp(b.cross(c).dot(normal).mul(overNormal));
            Real second = clamp(a.dot(b).fma(free, b.dot(c)).mul(b.square().inverse()));
            Real first = clamp(a.dot(b).mul(second).sub(a.dot(c)).mul(a.square().inverse()));
            List<Real> weights = List.of(Real.ONE.sub(first), first, second.sub(Real.ONE), second.neg());
            return new Closest(
                    weights,
                    first.mul(weights.get(0)).mul(second).mul(weights.get(2).neg()));
        }
        Real u = c.cross(b).dot(normal).mul(overNormal);
        Real v = a.cross(c).dot(normal).mul(overNormal);
        Real inside = u.min(v).min(Real.ONE.sub(u).sub(v));
        Real across = clamp(c.sub(a).dot(b.sub(a)).mul(b.sub(a).square().inverse()));
        List<Real> best = onFace(Real.ONE.sub(across), across);
        for (List<Real> side : List.of(
                onFace(clamp(c.dot(a).mul(a.square().inverse())), Real.ZERO),
                onFace(Real.ZERO, clamp(c.dot(b).mul(b.square().inverse()))))) {
            best = separationIn(frame, side)
                    .square()
                    .below(separationIn(frame, best).square())
                    .select(side, best);
        }
        Real.Condition within = inside.above(0);
        return new Closest(
                onFace(
                        within.select(u, best.get(2).neg()),
                        within.select(v, best.get(3).neg())),
                inside);
    }

    private static List<Real> onFace(Real u, Real v) {
        return List.of(Real.ONE, u.add(v).sub(Real.ONE), u.neg(), v.neg());
    }

    /**
     * Whether points that move in straight lines come within a distance. To cross they must be coplanar, which is a
     * cubic in time, so the distance is tested at a root of each of its three monotonic pieces, and at the end. Only
     * relative motion enters, so layers that travel together are never held back.
     */
    public Impact impact(List<Vec3> from, List<Vec3> to, Real within) {
        List<Vec3> start = frame(from);
        List<Vec3> change = Vec3.list(3, i -> frame(to).get(i).sub(start.get(i)));
        List<Real> cubic = coplanarity(start, change);
        List<Real> knots = monotonic(cubic);
        Real time = Real.ONE;
        List<Real> weights = closest(to).weights;
        Real hit = separation(to, weights).square().below(within.square()).flag();
        for (int piece = 2; piece >= 0; piece--) {
            Real root = root(cubic, knots.get(piece), knots.get(piece + 1));
            List<Vec3> frame = Vec3.list(3, i -> change.get(i).fma(root, start.get(i)));
            List<Real> there = closestIn(frame).weights;
            Real.Condition meets = separationIn(frame, there).square().below(within.square());
            time = meets.select(root, time);
            weights = meets.select(there, weights);
            hit = meets.select(Real.ONE, hit);
        }
        Vec3 a = change.get(0).fma(time, start.get(0));
        Vec3 b = change.get(1).fma(time, start.get(1));
        Vec3 back = separationIn(start, weights).unit();
        Vec3 square = a.cross(b).dot(back).above(0).select(a.cross(b), b.cross(a));
        return new Impact(
                hit,
                weights,
                back.fma(a.square().mul(b.square()).sqrt().mul(PARALLEL), square)
                        .unit());
    }

    /**
     * A distance within which points that move in straight lines never bring the primitives. Every difference between
     * them, at every time, lies in the convex hull of their corners' differences at the two ends, so any plane that keeps
     * those from the origin gives such a bound. This is the best of four likely planes.
     */
    public Real clearance(List<Vec3> from, List<Vec3> to) {
        Vec3 start = separation(from, closest(from).weights);
        Vec3 end = separation(to, closest(to).weights);
        Vec3 change = end.sub(start);
        Vec3 nearest =
                change.fma(clamp(start.dot(change).neg().mul(change.square().inverse())), start);
        Vec3 square = frame(to).get(0).cross(frame(to).get(1));
        return Stream.of(start, end, nearest, square.dot(end).above(0).select(square, square.neg()))
                .map(direction -> height(frame(from), direction)
                        .min(height(frame(to), direction))
                        .mul(direction.length().inverse()))
                .reduce(Real::max)
                .orElseThrow();
    }

    /** The least that the first primitive is beyond the second along a direction, times its length. */
    private Real height(List<Vec3> frame, Vec3 direction) {
        Real a = frame.get(0).dot(direction);
        Real b = frame.get(1).dot(direction);
        Real lost = this == VERTEX_FACE
                ? a.max(b).positivePart()
                : a.neg().positivePart().add(b.positivePart());
        return frame.get(2).dot(direction).sub(lost);
    }

    /** The frame's volume, by rising powers of time. */
    private static List<Real> coplanarity(List<Vec3> start, List<Vec3> change) {
        Vec3 constant = start.get(0).cross(start.get(1));
        Vec3 linear = start.get(0).cross(change.get(1)).add(change.get(0).cross(start.get(1)));
        Vec3 quadratic = change.get(0).cross(change.get(1));
        return List.of(
                constant.dot(start.get(2)),
                constant.dot(change.get(2)).add(linear.dot(start.get(2))),
                linear.dot(change.get(2)).add(quadratic.dot(start.get(2))),
                quadratic.dot(change.get(2)));
    }

    /** Zero, the cubic's turning points moved into the step, and one. */
    private static List<Real> monotonic(List<Real> cubic) {
        Real a = cubic.get(3).mul(3);
        Real b = cubic.get(2);
        Real root = b.square().sub(a.mul(cubic.get(1))).positivePart().sqrt();
        Real q = b.above(0).select(b.add(root).neg(), root.sub(b));
        Real first = share(q, a);
        Real second = share(cubic.get(1), q);
        return List.of(Real.ZERO, first.min(second), first.max(second), Real.ONE);
    }

    /** A quotient moved into the step, without dividing by zero. */
    private static Real share(Real numerator, Real denominator) {
        return clamp(denominator
                .below(Real.ZERO)
                .select(numerator.neg(), numerator)
                .mul(denominator.abs().inverse()));
    }

    private static Real value(List<Real> cubic, Real t) {
        return cubic.get(3).fma(t, cubic.get(2)).fma(t, cubic.get(1)).fma(t, cubic.get(0));
    }

    /** The root of a monotonic piece, or its end if it has none. */
    private static Real root(List<Real> cubic, Real low, Real high) {
        Real sign = value(cubic, low).below(Real.ZERO).select(Real.of(-1), Real.ONE);
        List<Real> signed = Real.list(4, i -> cubic.get(i).mul(sign));
        Real before = low;
        Real width = high.sub(low);
        for (int i = 1; i <= BISECTIONS; i++) {
            Real middle = width.fma(Real.of(Math.scalb(1.0, -i)), before);
            before = value(signed, middle).above(0).select(middle, before);
        }
        return before;
    }
}
