package org.muslin.benchmarks;

import java.io.Serializable;

/**
 * Any engine's run of a scene.
 *
 * @param millis the mean wall time of a frame
 * @param crossed the pairs of triangles that cross at the end
 */
record Timing(String engine, double millis, Judge.Verdict verdict, int crossed) implements Serializable {
    static final String MILLIS = "ms a frame";

    static double millisSince(long nanos) {
        return (System.nanoTime() - nanos) / 1e6;
    }

    Figures.Row describe(Figures.Row row, boolean swing) {
        verdict.describe(row.put(MILLIS, millis), swing);
        return swing ? row : row.put("Crossed pairs", crossed);
    }
}
