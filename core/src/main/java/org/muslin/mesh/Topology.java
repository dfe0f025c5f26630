package org.muslin.mesh;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** What follows from how triangles share vertices. */
public final class Topology {
    private Topology() {}

    /** The triangles that have the same three vertices as an earlier one, in any order. */
    public static BitSet doubled(int[] triangles) {
        int[] last = new int[Arrays.stream(triangles).max().orElse(-1) + 1];
        Arrays.fill(last, -1);
        int[] before = new int[triangles.length / 3];
        int[] sorted = triangles.clone();
        BitSet doubled = new BitSet();
        for (int t = 0; t < before.length; t++) {
            Arrays.sort(sorted, 3 * t, 3 * t + 3);
            // Listed by the middle vertex, since the hub of a large fan is usually its first or last.
            int middle = sorted[3 * t + 1];
            int twin = last[middle];
            while (twin >= 0 && !Arrays.equals(sorted, 3 * t, 3 * t + 3, sorted, 3 * twin, 3 * twin + 3)) {
                twin = before[twin];
            }
            if (twin >= 0) {
                doubled.set(t);
            } else {
                before[t] = last[middle];
                last[middle] = t;
            }
        }
        return doubled;
    }

    /** The vertices of some of the triangles. */
    public static int[] select(int[] triangles, int[] chosen) {
        int[] corners = new int[3 * chosen.length];
        Arrays.setAll(corners, i -> triangles[3 * chosen[i / 3] + i % 3]);
        return corners;
    }

    /** Without the doubled ones. */
    public static int[] distinct(int[] triangles) {
        BitSet kept = doubled(triangles);
        kept.flip(0, triangles.length / 3);
        return select(triangles, kept.stream().toArray());
    }

    /** Whether there is no border: every edge has an even number of triangles. */
    public static boolean closed(int[] triangles) {
        long[] edges = IntStream.range(0, triangles.length)
                .mapToLong(i -> {
                    int next = triangles[i - i % 3 + (i + 1) % 3];
                    return (long) Math.min(triangles[i], next) << Integer.SIZE | Math.max(triangles[i], next);
                })
                .sorted()
                .toArray();
        return edges.length % 2 == 0
                && IntStream.range(0, edges.length / 2).allMatch(i -> edges[2 * i] == edges[2 * i + 1]);
    }
}
