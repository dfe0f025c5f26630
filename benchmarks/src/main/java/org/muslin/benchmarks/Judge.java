package org.muslin.benchmarks;

import java.io.Serializable;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.mesh.Geometry;
import org.muslin.scene.Cloth;

/** Judges a cloth's accuracy from its positions alone, so that every engine is judged alike. */
final class Judge {
    /** The swing's bounds in {@code muslin validate}: on strain, and on the centroid's miss at each mark, in m. */
    private static final double STRAIN = 0.0025;

    private static final Mark EARLY = new Mark(15, new Vector3d(-0.095, 0, -0.243), 0.010);
    private static final Mark LATE = new Mark(30, new Vector3d(-0.54, 0, -0.495), 0.025);

    /** Where the centroid of the converged swing is in a frame. */
    private record Mark(int frame, Vector3dc centroid, double tolerance) {}

    /**
     * @param strain the mean of |length / rest length - 1| over the edges, in the worst frame
     * @param early the centroid's distance from the converged swing's at 0.25 s, in m; NaN before then
     * @param late the same at 0.5 s
     */
    record Verdict(double strain, double early, double late) implements Serializable {
        /** Whether a swing has kept within its bounds so far. */
        boolean accurate() {
            return strain <= STRAIN && !(early > EARLY.tolerance) && !(late > LATE.tolerance);
        }

        void describe(Figures.Row row, boolean swing) {
            row.put("Strain (%)", 100 * strain);
            if (swing) row.put("Miss at 0.25 s (mm)", 1000 * early).put("Miss at 0.5 s (mm)", 1000 * late);
        }
    }

    private final long[] edges;
    private final double[] rest;
    private Verdict verdict = new Verdict(0, Double.NaN, Double.NaN);

    Judge(Cloth cloth) {
        rest = cloth.restPositions();
        edges = edges(cloth.mesh().triangles());
    }

    /** Each edge once, with one end in each half of a number. */
    static long[] edges(int[] triangles) {
        long[] sides = IntStream.range(0, triangles.length)
                .mapToLong(corner -> {
                    int a = triangles[corner];
                    int b = triangles[corner - corner % 3 + (corner + 1) % 3];
                    return (long) Math.min(a, b) << Integer.SIZE | Math.max(a, b);
                })
                .sorted()
                .toArray();
        return IntStream.range(0, sides.length)
                .filter(i -> i == 0 || sides[i] != sides[i - 1])
                .mapToLong(i -> sides[i])
                .toArray();
    }

    void see(int frame, double[] xyz) {
        double sum = 0;
        int count = 0;
        for (long edge : edges) {
            double atRest = length(rest, edge);
            if (atRest == 0) continue;
            sum += Math.abs(length(xyz, edge) / atRest - 1);
            count++;
        }
        verdict = new Verdict(
                Math.max(verdict.strain, sum / count),
                frame == EARLY.frame ? miss(xyz, EARLY) : verdict.early,
                frame == LATE.frame ? miss(xyz, LATE) : verdict.late);
    }

    private static double length(double[] xyz, long edge) {
        int a = 3 * (int) (edge >> Integer.SIZE);
        int b = 3 * (int) edge;
        return Vector3d.length(xyz[a] - xyz[b], xyz[a + 1] - xyz[b + 1], xyz[a + 2] - xyz[b + 2]);
    }

    private static double miss(double[] xyz, Mark mark) {
        Vector3d sum = new Vector3d();
        for (int v = 0; v < xyz.length / 3; v++) sum.add(Geometry.point(xyz, v));
        return sum.mul(3.0 / xyz.length).distance(mark.centroid);
    }

    Verdict verdict() {
        return verdict;
    }
}
