package org.muslin.convex;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The least distance between two hulls. */
public final class Distance {
    /** A pair that can't be nearer than this share of the best so far isn't looked at. */
    private static final double PRECISION = 1 - 1e-4;

    private static final Vector3dc STILL = new Vector3d();

    private final Manifold manifold = new Manifold();
    private final Vector3d u = new Vector3d();
    private final Vector3d v = new Vector3d();

    /** A search ends once it has found less than this. */
    private double enough;

    /** Zero if they overlap, and for two planes. */
    public double between(Hull a, Hull b) {
        enough = Double.MIN_NORMAL;
        if (Double.isFinite(a.radius(0))) return Math.max(0, search(a, 0, b, 0, Double.POSITIVE_INFINITY));
        return Double.isFinite(b.radius(0)) ? between(b, a) : 0;
    }

    /** Whether any two of their pieces overlap by more than a depth. The first hull is no plane. */
    public boolean overlap(Hull a, Hull b, double depth) {
        enough = -depth;
        return search(a, 0, b, 0, -depth) < -depth;
    }

    private double bound(Hull a, int nodeA, Hull b, int nodeB) {
        double bound = a.centre(nodeA, u).distance(b.centre(nodeB, v)) - a.radius(nodeA) - b.radius(nodeB);
        if (b.leaf(nodeB)) bound = Math.max(bound, b.piece(nodeB).clearance(u, STILL) - a.radius(nodeA));
        return a.leaf(nodeA) ? Math.max(bound, a.piece(nodeA).clearance(v, STILL) - b.radius(nodeB)) : bound;
    }

    private double search(Hull a, int nodeA, Hull b, int nodeB, double best) {
        if (best < enough || bound(a, nodeA, b, nodeB) >= PRECISION * best) return best;
        if (a.leaf(nodeA) && b.leaf(nodeB)) {
            Piece first = a.piece(nodeA);
            Piece second = b.piece(nodeB);
            manifold.guess(first, second, first.centre.sub(second.centre, u));
            return Math.min(best, manifold.refine(first, second));
        }
        boolean splitA = !a.leaf(nodeA) && (b.leaf(nodeB) || a.radius(nodeA) > b.radius(nodeB));
        int firstA = splitA ? nodeA + 1 : nodeA;
        int firstB = splitA ? nodeB : nodeB + 1;
        int secondA = splitA ? a.second(nodeA) : nodeA;
        int secondB = splitA ? nodeB : b.second(nodeB);
        return bound(a, firstA, b, firstB) < bound(a, secondA, b, secondB)
                ? search(a, secondA, b, secondB, search(a, firstA, b, firstB, best))
                : search(a, firstA, b, firstB, search(a, secondA, b, secondB, best));
    }
}
