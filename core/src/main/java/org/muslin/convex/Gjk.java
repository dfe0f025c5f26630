package org.muslin.convex;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The closest points of two cores that are known to be apart (Gilbert, Johnson and Keerthi 1988). */
final class Gjk {
    private static final int MOST_ROUNDS = 48;

    /** The share of the distance that may be left to gain. The normal's error is about its square root. */
    private static final double PRECISION = 1e-10;

    /** From the second core's closest point to the first's. */
    final Vector3d gap = new Vector3d();

    /** The second core's closest point. */
    final Vector3d witness = new Vector3d();

    /** Points of the cores' difference, and the second core's part in each. */
    private final Vector3d[] points = {new Vector3d(), new Vector3d(), new Vector3d(), new Vector3d()};

    private final Vector3d[] seconds = {new Vector3d(), new Vector3d(), new Vector3d(), new Vector3d()};
    private final double[] weights = new double[4];
    private int count;

    private final Vector3d u = new Vector3d();
    private final Vector3d v = new Vector3d();
    private final Vector3d normal = new Vector3d();
    private final Vector3d trial = new Vector3d();

    /** With the first core moved by {@code lift} along the unit direction {@code apart}, which then parts them. */
    void find(Piece a, Piece b, Vector3dc apart, double lift) {
        count = 0;
        gap.set(apart);
        for (int round = 0; round < MOST_ROUNDS; round++) {
            b.support(gap, seconds[count]);
            a.support(gap.negate(u), points[count]).sub(seconds[count]).fma(lift, apart);
            double before = round == 0 ? Double.POSITIVE_INFINITY : gap.lengthSquared();
            if (round > 0 && before - gap.dot(points[count]) <= PRECISION * before) return;
            if (!(closest(before) < before)) return;
            reduce();
        }
    }

    /** Tries the newest point alone, with each other one, and with each two. Returns the least squared distance. */
    private double closest(double toBeat) {
        double least = offer(toBeat, trial.set(points[count]), count, 0, count, 0);
        for (int i = 0; i < count; i++) {
            points[i].sub(points[count], u);
            double along = -u.dot(points[count]) / u.lengthSquared();
            if (along > 0 && along < 1) least = offer(least, points[count].fma(along, u, trial), i, along, count, 0);
            for (int j = 0; j < i; j++) {
                u.cross(points[j].sub(points[count], v), normal);
                double first = v.cross(points[count], trial).dot(normal) / normal.lengthSquared();
                double second = points[count].cross(u, trial).dot(normal) / normal.lengthSquared();
                if (!(first > 0 && second > 0 && first + second < 1)) continue;
                normal.mul(normal.dot(points[count]) / normal.lengthSquared(), trial);
                least = offer(least, trial, i, first, j, second);
            }
        }
        return least;
    }

    private double offer(double least, Vector3dc point, int i, double weightI, int j, double weightJ) {
        if (!(point.lengthSquared() < least)) return least;
        gap.set(point);
        for (int k = 0; k < count; k++) weights[k] = k == i ? weightI : k == j ? weightJ : 0;
        weights[count] = 1 - weightI - weightJ;
        return point.lengthSquared();
    }

    /** Keeps the points that have a part in the closest one. */
    private void reduce() {
        int kept = 0;
        witness.zero();
        for (int i = 0; i <= count; i++) {
            if (weights[i] <= 0) continue;
            witness.fma(weights[i], seconds[i]);
            points[kept].set(points[i]);
            seconds[kept++].set(seconds[i]);
        }
        count = kept;
    }
}
