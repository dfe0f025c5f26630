package org.muslin.mesh;

import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Cuts polygons into triangles by clipping ears, the shortest cut first, so that concave ones keep their outline. */
final class Triangulation {
    private final double[] positions;
    private final Faces faces;
    private final IntStream.Builder corners = IntStream.builder();

    private Triangulation(double[] positions, Faces faces) {
        this.positions = positions;
        this.faces = faces;
    }

    /** Three corners of the faces for each triangle. */
    static int[] of(double[] positions, Faces faces) {
        Triangulation triangulation = new Triangulation(positions, faces);
        for (int p = 0; p < faces.count(); p++) {
            triangulation.cut(faces.start(p), faces.start(p + 1) - faces.start(p));
        }
        return triangulation.corners.build().toArray();
    }

    private void cut(int first, int size) {
        if (size == 3) {
            corners.add(first).add(first + 1).add(first + 2);
            return;
        }
        int[] ring = IntStream.range(first, first + size).toArray();
        Vector3d[] points = new Vector3d[size];
        Vector3d origin = Geometry.point(positions, faces.vertex(first));
        Vector3d normal = new Vector3d();
        for (int i = 0; i < size; i++) {
            points[i] = Geometry.point(positions, faces.vertex(first + i)).sub(origin);
            normal.add(new Vector3d(points[Math.max(0, i - 1)]).cross(points[i]));
        }
        for (int left = size; left > 3; left--) {
            int ear = shortestEar(points, left, normal);
            corners.add(ring[(ear + left - 1) % left]).add(ring[ear]).add(ring[(ear + 1) % left]);
            System.arraycopy(ring, ear + 1, ring, ear, left - ear - 1);
            System.arraycopy(points, ear + 1, points, ear, left - ear - 1);
        }
        corners.add(ring[0]).add(ring[1]).add(ring[2]);
    }

    /** A polygon that crosses itself or has no area may have no ear; any cut will do for it. */
    private static int shortestEar(Vector3d[] points, int size, Vector3d normal) {
        int best = 1;
        double shortest = Double.POSITIVE_INFINITY;
        for (int i = 1; i <= size; i++) {
            Vector3d a = points[i - 1];
            Vector3d b = points[i % size];
            Vector3d c = points[(i + 1) % size];
            // The margin keeps rounding from choosing between a rectangle's two diagonals.
            double cut = a.distanceSquared(c);
            if (cut < shortest * (1 - 1e-6) && turn(a, b, c, normal) > 0 && isEmpty(a, b, c, points, size, normal)) {
                shortest = cut;
                best = i % size;
            }
        }
        return best;
    }

    private static boolean isEmpty(Vector3d a, Vector3d b, Vector3d c, Vector3d[] points, int size, Vector3d normal) {
        for (int i = 0; i < size; i++) {
            Vector3d p = points[i];
            boolean inside = turn(c, a, p, normal) >= 0 && turn(a, b, p, normal) >= 0 && turn(b, c, p, normal) >= 0;
            if (inside && !p.equals(a) && !p.equals(b) && !p.equals(c)) {
                return false;
            }
        }
        return true;
    }

    /** Positive where a, b, c turn the way that the polygon does. */
    private static double turn(Vector3d a, Vector3d b, Vector3d c, Vector3d normal) {
        return new Vector3d(b).sub(a).cross(c.x - a.x, c.y - a.y, c.z - a.z).dot(normal);
    }
}
