package org.muslin.validation;

import java.util.HashMap;
import java.util.Map;
import org.joml.Vector3d;
import org.muslin.mesh.Geometry;

/** Lawson's edge flips, for anticlockwise triangles in the xy-plane. Borders, and so slits, are never flipped. */
final class Delaunay {
    /** In radians. Keeps four points on a circle from flipping for ever. */
    private static final double SLACK = 1e-9;

    private record Edge(int from, int to) {}

    private Delaunay() {}

    static int[] flip(double[] xyz, int[] start) {
        int[] triangles = start.clone();
        boolean flipped;
        do {
            flipped = pass(xyz, triangles);
        } while (flipped);
        return triangles;
    }

    /** Flips each triangle once at most, so that the table of edges stays true for the others. */
    private static boolean pass(double[] xyz, int[] triangles) {
        Map<Edge, Integer> cornerOf = new HashMap<>();
        boolean[] changed = new boolean[triangles.length / 3];
        boolean flipped = false;
        for (int corner = 0; corner < triangles.length; corner++) {
            int a = triangles[corner];
            int b = triangles[next(corner)];
            cornerOf.put(new Edge(a, b), corner);
            Integer twin = cornerOf.get(new Edge(b, a));
            if (twin == null || changed[corner / 3] || changed[twin / 3]) {
                continue;
            }
            int c = triangles[next(next(corner))];
            int d = triangles[next(next(twin))];
            if (angle(xyz, c, a, b) + angle(xyz, d, b, a) > Math.PI + SLACK) {
                triangles[next(corner)] = d;
                triangles[next(twin)] = c;
                changed[corner / 3] = true;
                changed[twin / 3] = true;
                flipped = true;
            }
        }
        return flipped;
    }

    private static int next(int corner) {
        return corner - corner % 3 + (corner + 1) % 3;
    }

    /** Anticlockwise, so that a triangle that jitter has turned over has more than a half turn, and is flipped away. */
    private static double angle(double[] xyz, int apex, int from, int to) {
        Vector3d u = Geometry.point(xyz, from).sub(Geometry.point(xyz, apex));
        Vector3d v = Geometry.point(xyz, to).sub(Geometry.point(xyz, apex));
        double angle = StrictMath.atan2(u.x * v.y - u.y * v.x, u.dot(v));
        return angle < -Math.PI / 2 ? angle + 2 * Math.PI : angle;
    }
}
