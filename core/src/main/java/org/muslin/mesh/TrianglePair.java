package org.muslin.mesh;

import org.joml.Intersectiond;
import org.joml.Vector3d;

/**
 * Decides exactly whether two triangles cross, by signs of determinants alone, after Guigue and Devillers. They cross
 * if their interiors meet and they are not in one plane, so touching does not count.
 */
final class TrianglePair {
    /** Where each triangle's corners start in {@link #p}. */
    private static final int A = 0;

    private static final int B = 9;

    private final double[] p = new double[18];

    /** Triangles that come within this distance count as crossing too. */
    final double slack;

    TrianglePair(double slack) {
        this.slack = slack;
    }

    boolean crosses(double[] xyz, int[] triangles, int triangle, double[] otherXyz, int[] others, int other) {
        load(A, xyz, triangles, triangle);
        load(B, otherXyz, others, other);
        if (slack > 0 && (near(A, B) || near(B, A))) {
            return true;
        }
        // Neighbours in a flat sheet would all need exact arithmetic, and are plainly apart when seen from above.
        if (clearOfPlane() || shadowsApart(A, B) || shadowsApart(B, A)) {
            return false;
        }
        int sideOfA = leadWithApex(A, B);
        if (sideOfA == 0) {
            return false;
        }
        int sideOfB = leadWithApex(B, A);
        if (sideOfB == 0) {
            return false;
        }
        // With each apex above the other triangle, both cut the planes' common line in a known direction.
        int a1 = sideOfB > 0 ? A + 3 : A + 6;
        int a2 = sideOfB > 0 ? A + 6 : A + 3;
        int b1 = sideOfA > 0 ? B + 3 : B + 6;
        int b2 = sideOfA > 0 ? B + 6 : B + 3;
        return Orientation.of(p, A, a1, B, b1) < 0 && Orientation.of(p, A, a2, b2, B) < 0;
    }

    /** Whether a segment, given as two xyz, passes through a triangle's interior. */
    boolean pierces(double[] segment, double[] xyz, int[] triangles, int triangle) {
        System.arraycopy(segment, 0, p, A, 6);
        load(B, xyz, triangles, triangle);
        int turns = 0;
        for (int k = 0; k < 3; k++) {
            turns += Orientation.of(p, A, A + 3, corner(B, k), corner(B, k + 1));
        }
        return Math.abs(turns) == 3 && side(B, A) * side(B, A + 3) < 0;
    }

    /** Whether a corner or a side of one triangle is within the slack of the other. */
    private boolean near(int one, int other) {
        Vector3d u = new Vector3d();
        Vector3d v = new Vector3d();
        for (int k = 0; k < 9; k++) {
            int a = corner(one, k / 3);
            int b = corner(one, k / 3 + 1);
            int c = corner(other, k);
            int d = corner(other, k + 1);
            int e = corner(other, k + 2);
            double sides = Intersectiond.findClosestPointsLineSegments(
                    p[a], p[a + 1], p[a + 2], p[b], p[b + 1], p[b + 2], p[c], p[c + 1], p[c + 2], p[d], p[d + 1],
                    p[d + 2], u, v);
            Intersectiond.findClosestPointOnTriangle(
                    p[c], p[c + 1], p[c + 2], p[d], p[d + 1], p[d + 2], p[e], p[e + 1], p[e + 2], p[a], p[a + 1],
                    p[a + 2], u);
            if (sides < slack * slack || u.distance(p[a], p[a + 1], p[a + 2]) < slack) {
                return true;
            }
        }
        return false;
    }

    private void load(int first, double[] xyz, int[] triangles, int triangle) {
        for (int k = 0; k < 3; k++) {
            System.arraycopy(xyz, 3 * triangles[3 * triangle + k], p, corner(first, k), 3);
        }
    }

    private static int corner(int triangle, int k) {
        return triangle + 3 * (k % 3);
    }

    private int side(int plane, int point) {
        return Orientation.of(p, plane, plane + 3, plane + 6, point);
    }

    private boolean clearOfPlane() {
        double first = Orientation.rounded(p, A, A + 3, A + 6, B);
        return first == Orientation.rounded(p, A, A + 3, A + 6, B + 3)
                && first == Orientation.rounded(p, A, A + 3, A + 6, B + 6);
    }

    /** Whether, seen along some axis, the other triangle is certainly beyond one of this one's sides. */
    private boolean shadowsApart(int triangle, int other) {
        for (int axis = 0; axis < 3; axis++) {
            int inward = Orientation.turn(p, axis, triangle, triangle + 3, triangle + 6);
            for (int k = 0; k < 3 && inward != 0; k++) {
                int from = corner(triangle, k);
                int to = corner(triangle, k + 1);
                if (Orientation.turn(p, axis, from, to, other) == -inward
                        && Orientation.turn(p, axis, from, to, other + 3) == -inward
                        && Orientation.turn(p, axis, from, to, other + 6) == -inward) {
                    return true;
                }
            }
        }
        return false;
    }

    /**
     * Renumbers a triangle from a corner that is alone on its side of the other's plane, and returns that side; or 0
     * if it has no corners on both sides.
     */
    private int leadWithApex(int triangle, int plane) {
        int first = side(plane, triangle);
        int second = side(plane, triangle + 3);
        int third = side(plane, triangle + 6);
        if (Math.min(first, Math.min(second, third)) >= 0 || Math.max(first, Math.max(second, third)) <= 0) {
            return 0;
        }
        int apex = first + second + third > 0 ? -1 : 1;
        for (int turns = first == apex ? 0 : second == apex ? 1 : 2; turns > 0; turns--) {
            for (int i = triangle; i < triangle + 3; i++) {
                double leading = p[i];
                p[i] = p[i + 3];
                p[i + 3] = p[i + 6];
                p[i + 6] = leading;
            }
        }
        return apex;
    }
}
