package org.muslin.convex;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The normal between two pieces, and the points at which they touch or would. The normal is found by improving an
 * earlier one: the pieces are lifted apart along it, and their closest points give the next. An overlap therefore keeps
 * the side that it came from, even when it is deeper than a piece is thick.
 */
public final class Manifold {
    /** How far apart the cores are lifted, and the least difference of gaps that counts, over the smaller's size. */
    private static final double LIFT = 1e-4;

    private static final double HAIR = 1e-7;

    private static final int MOST_ROUNDS = 8;

    /** The sine under which two segments lie along each other. */
    private static final double PARALLEL = 0.02;

    /** From the second piece to the first. */
    public final Vector3d normal = new Vector3d();

    private final Gjk gjk = new Gjk();
    private final Polygon first = new Polygon();
    private final Polygon second = new Polygon();
    private final Polygon points = new Polygon();
    private final double[] gaps = new double[Polygon.MOST_CORNERS];
    private final Vector3d u = new Vector3d();
    private final Vector3d v = new Vector3d();
    private final Vector3d w = new Vector3d();
    private final Vector3d candidate = new Vector3d();

    /** How far apart the pieces are along a unit direction from the second to the first; negative in an overlap. */
    public double separation(Piece a, Piece b, Vector3dc along) {
        return a.support(along.negate(u), v).sub(b.support(along, u)).dot(along) - a.radius - b.radius;
    }

    /**
     * Sets the normal for pieces that have no earlier one.
     *
     * @param apart from the second's body to the first's, which decides between directions that are as good
     */
    public void guess(Piece a, Piece b, Vector3dc apart) {
        double favour = LIFT * size(a, b);
        double best = Double.NEGATIVE_INFINITY;
        normal.set(0, 0, 1);
        for (int i = 0; i < 2 * (a.axes() + b.axes()) + 2; i++) {
            int axis = i / 2 - 1;
            if (axis >= a.axes()) b.axis(axis - a.axes(), candidate);
            else if (axis >= 0) a.axis(axis, candidate);
            else if (i == 0) b.toward(a.centre, candidate);
            else a.toward(b.centre, candidate);
            if (candidate.lengthSquared() == 0) continue;
            candidate.normalize(i % 2 == 0 ? 1 : -1);
            double merit = separation(a, b, candidate) + (candidate.dot(apart) > 0 ? favour : 0);
            if (merit <= best) continue;
            best = merit;
            normal.set(candidate);
        }
    }

    private static double size(Piece a, Piece b) {
        return Math.min(a.reach, b.reach);
    }

    /** Improves the normal, and returns the separation along it. Only the second piece may be a half-space. */
    public double refine(Piece a, Piece b) {
        if (b instanceof HalfSpace) {
            double separation = separation(a, b, b.axis(2, normal));
            a.support(normal.negate(u), gjk.witness).fma(-separation - a.radius, normal);
            return separation;
        }
        double separation = separation(a, b, normal);
        for (int round = 0; round < MOST_ROUNDS; round++) {
            double lift = Math.max(0, LIFT * size(a, b) - (separation + a.radius + b.radius));
            gjk.find(a, b, normal, lift);
            double turned = normal.distance(gjk.gap.normalize());
            normal.set(gjk.gap);
            separation = separation(a, b, normal);
            if (lift == 0 || turned < LIFT) break;
        }
        return separation;
    }

    /** Lists the corners of the region in which the two faces overlap, as seen along the normal. */
    public void clip(Piece a, Piece b) {
        a.face(normal.negate(u), first);
        b.face(normal, second);
        points.count = 0;
        boolean endless = b instanceof HalfSpace;
        boolean onSecond = endless || second.count >= first.count || second.count > 2;
        Polygon reference = onSecond ? second : first;
        Polygon incident = onSecond ? first : second;
        if (reference.count == 2 && incident.count == 2) alongSegment(incident, reference);
        else if (reference.count > 2) withinPrism(incident, reference, HAIR * size(a, b));
        else if (!endless) return;

        for (int i = 0; i < incident.count; i++) {
            double height = incident.corners[i].sub(reference.corners[0], u).dot(reference.normal)
                    / normal.dot(reference.normal);
            incident.corners[i].fma(onSecond ? -height : 0, normal, u);
            add(a, b, u, (onSecond ? height : -height) - a.radius - b.radius);
        }
    }

    private void withinPrism(Polygon incident, Polygon reference, double slack) {
        for (int i = 0; i < reference.count; i++) {
            Vector3dc from = reference.corners[i];
            reference
                    .corners[(i + 1) % reference.count]
                    .sub(from, u)
                    .cross(normal)
                    .normalize();
            double inside =
                    reference.corners[(i + 2) % reference.count].sub(from, v).dot(u);
            incident.clip(from, u.mul(Math.signum(inside)), slack);
        }
    }

    private void alongSegment(Polygon incident, Polygon reference) {
        reference.corners[1].sub(reference.corners[0], u).normalize();
        incident.corners[1].sub(incident.corners[0], v).normalize();
        normal.cross(u, w);
        if (!(Math.abs(w.dot(v)) < PARALLEL && w.lengthSquared() > 0.5)) incident.count = 0;
        u.cross(w, reference.normal);
        incident.clip(reference.corners[0], u, 0);
        incident.clip(reference.corners[1], u.negate(), 0);
    }

    /** Adds the closest point that {@link #refine} found, unless a listed one is as close. */
    public void addClosest(Piece a, Piece b, double separation) {
        for (int i = 0; i < points.count; i++) {
            if (gaps[i] <= separation + HAIR * size(a, b)) return;
        }
        add(a, b, gjk.witness, separation);
    }

    /** Points that clipping has all but doubled count once. */
    private void add(Piece a, Piece b, Vector3dc onSecondCore, double gap) {
        onSecondCore.fma(b.radius + gap / 2, normal, w);
        for (int i = 0; i < points.count; i++) {
            if (points.corners[i].distance(w) >= LIFT * size(a, b)) continue;
            gaps[i] = Math.min(gaps[i], gap);
            return;
        }
        if (points.count == gaps.length) return;
        gaps[points.count] = gap;
        points.add().set(w);
    }

    public int count() {
        return points.count;
    }

    /** Midway between the two surfaces. */
    public Vector3dc point(int index) {
        return points.corners[index];
    }

    public double gap(int index) {
        return gaps[index];
    }
}
