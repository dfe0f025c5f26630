package org.muslin.validation;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Pin;

/** Cusick's specimen: a 30 cm disc held between 18 cm discs, cut from a lattice so that both circles run along edges. */
final class DrapeSpecimen {
    private static final double RADIUS = 0.15;
    private static final double HELD = 0.09;
    private static final double ROUNDING = 1e-9;
    /** Across the specimen, for measuring its shadow. */
    private static final int PIXELS = 1000;

    final Mesh mesh;

    DrapeSpecimen(Lattice.Pattern pattern, double cell) {
        int cells = 2 * (int) Math.ceil(RADIUS / cell) + 2;
        Mesh square = new Lattice(pattern, cells, cells).rectangle(cells * cell, cells * cell);
        double[] xyz = square.positions();
        int[] triangles = square.triangles();
        snap(xyz, triangles, HELD);
        snap(xyz, triangles, RADIUS);
        int[] kept = IntStream.range(0, triangles.length)
                .filter(i ->
                        IntStream.range(0, 3).anyMatch(k -> radius(xyz, triangles[i - i % 3 + k]) < RADIUS - ROUNDING))
                .map(i -> triangles[i])
                .toArray();
        int[] used = Arrays.stream(kept).sorted().distinct().toArray();
        double[] cut = new double[3 * used.length];
        Arrays.setAll(cut, i -> xyz[3 * used[i / 3] + i % 3]);
        mesh = Mesh.of(
                cut, Arrays.stream(kept).map(v -> Arrays.binarySearch(used, v)).toArray());
    }

    private static double radius(double[] xyz, int vertex) {
        return Geometry.point(xyz, vertex).length();
    }

    /** Moves the nearer end of each edge that crosses a circle onto it. */
    private static void snap(double[] xyz, int[] triangles, double circle) {
        for (int i = 0; i < triangles.length; i++) {
            int a = triangles[i];
            int b = triangles[i - i % 3 + (i + 1) % 3];
            double outside = radius(xyz, a) - circle;
            double inside = circle - radius(xyz, b);
            if (outside < ROUNDING || inside < ROUNDING) continue;
            int nearer = outside < inside ? a : b;
            Geometry.put(xyz, nearer, Geometry.point(xyz, nearer).normalize(circle));
        }
    }

    Pin clamp() {
        double[] xyz = mesh.positions();
        return Pin.vertices(IntStream.range(0, mesh.vertexCount())
                        .filter(v -> radius(xyz, v) < HELD + ROUNDING)
                        .toArray())
                .clamp(true);
    }

    /**
     * The greatest stretch of warp or weft, averaged over the triangles at a vertex, as strains in such elements are
     * recovered. A slack yarn counts as zero.
     */
    double yarnStretch(double[] draped) {
        double[] flat = mesh.positions();
        int[] triangles = mesh.triangles();
        double[] areas = new double[mesh.vertexCount()];
        double[] sums = new double[2 * areas.length];
        for (int t = 0; t < triangles.length / 3; t++) {
            Vector3d a = Geometry.edge(flat, triangles, t, 1);
            Vector3d b = Geometry.edge(flat, triangles, t, 2);
            double area = Math.abs(a.x * b.y - a.y * b.x);
            for (int i = 0; i < 6; i++) {
                int across = i % 2;
                Vector3d yarn = Geometry.edge(draped, triangles, t, 1)
                        .mul(b.get(across))
                        .fma(-a.get(across), Geometry.edge(draped, triangles, t, 2));
                sums[2 * triangles[3 * t + i / 2] + across] += Math.max(0, yarn.length() - area);
                areas[triangles[3 * t + i / 2]] += area / 2;
            }
        }
        return IntStream.range(0, sums.length)
                .mapToDouble(i -> sums[i] / areas[i / 2])
                .max()
                .orElseThrow();
    }

    /** The share of the free ring that the shadow covers, under light from straight above. */
    double coefficient(double[] draped) {
        int[] triangles = mesh.triangles();
        BitSet shadow = new BitSet();
        double pixel = 2 * RADIUS / PIXELS;
        for (int i = 0; i < triangles.length; i += 3) {
            Vector3d[] corners = new Vector3d[3];
            for (int k = 0; k < 3; k++) {
                corners[k] = Geometry.point(draped, triangles[i + k]).div(pixel).add(PIXELS, PIXELS, 0);
            }
            shade(shadow, corners);
        }
        return (shadow.cardinality() * pixel * pixel / Math.PI - HELD * HELD) / (RADIUS * RADIUS - HELD * HELD);
    }

    /** Marks the pixels whose centres a triangle covers, a row at a time. */
    private static void shade(BitSet shadow, Vector3d[] corners) {
        double top = Math.max(corners[0].y, Math.max(corners[1].y, corners[2].y));
        double bottom = Math.min(corners[0].y, Math.min(corners[1].y, corners[2].y));
        for (int row = (int) Math.max(0, Math.ceil(bottom)); row < Math.min(top, 2 * PIXELS); row++) {
            double left = 2 * PIXELS;
            double right = 0;
            for (int k = 0; k < 3; k++) {
                Vector3d a = corners[k];
                Vector3d b = corners[(k + 1) % 3];
                if ((a.y <= row) == (b.y <= row)) continue;
                double x = a.x + (b.x - a.x) * (row - a.y) / (b.y - a.y);
                left = Math.min(left, Math.max(0, x));
                right = Math.max(right, Math.min(2 * PIXELS, x));
            }
            int start = row * 2 * PIXELS;
            if (left < right) shadow.set(start + (int) Math.ceil(left), start + (int) Math.ceil(right));
        }
    }
}
