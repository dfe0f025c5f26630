package org.muslin.search;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.muslin.model.Surface;

/**
 * The shape of a tree over each object's triangles, from where they start. Level 0 holds the triangles, and each node
 * above has up to four children, which are numbered in a row. At every level the cloths' nodes come first.
 */
final class Tree {
    static final int CHILDREN = 4;
    /** The level whose nodes are the patches. */
    static final int PATCHES = 2;
    /** The most nodes at the top, where every couple is tested, unless there are more objects. */
    private static final int ROOTS = 48;

    /** The triangles in the order of the leaves. */
    final int[] leaves;

    final int top;
    /** For each level from 1 on: each node's first child, and then the end of the last one's. */
    private final int[][] starts;

    private final int[] counts;

    Tree(Surface surface) {
        int count = surface.triangleCount();
        long[] order = IntStream.range(0, count)
                .mapToLong(t -> ((long) surface.objectOf(surface.corner(t, 0)) << Integer.SIZE) | t)
                .sorted()
                .toArray();
        float[] centres = new float[3 * count];
        for (int t = 0; t < count; t++) {
            Vector3d sum = surface.origin(surface.corner(t, 0))
                    .add(surface.origin(surface.corner(t, 1)))
                    .add(surface.origin(surface.corner(t, 2)));
            for (int axis = 0; axis < 3; axis++) centres[3 * t + axis] = (float) sum.get(axis);
        }
        int height = PATCHES;
        while (count / capacity(height) > ROOTS) height++;
        top = height;
        counts = new int[top + 1];
        starts = new int[top + 1][];
        Arrays.setAll(starts, level -> new int[level == 0 ? 0 : count / capacity(level) + surface.objectCount() + 1]);
        for (int from = 0, to = 0; from < count; from = to) {
            long object = order[from] >> Integer.SIZE;
            while (to < count && order[to] >> Integer.SIZE == object) to++;
            split(order, centres, from, to, top);
        }
        for (int level = 1; level <= top; level++) {
            starts[level] = Arrays.copyOf(starts[level], counts[level] + 1);
            starts[level][counts[level]] = counts[level - 1];
        }
        leaves = Arrays.stream(order).mapToInt(key -> (int) key).toArray();
    }

    private static int capacity(int level) {
        return 1 << (2 * level);
    }

    int count(int level) {
        return counts[level];
    }

    int[] starts(int level) {
        return starts[level];
    }

    /** A node's first leaf. The node after the last gives the end of the leaves. */
    int firstLeaf(int level, int node) {
        return level == 0 ? node : firstLeaf(level - 1, starts[level][node]);
    }

    /**
     * Makes nodes of a level from some triangles, by halving them across their longest extent. Only the last may be short
     * of full. The low half of each key is a triangle.
     */
    private void split(long[] order, float[] centres, int from, int to, int level) {
        if (level == 0) {
            counts[0] += to - from;
            return;
        }
        int nodes = (to - from - 1) / capacity(level) + 1;
        if (nodes == 1) {
            starts[level][counts[level]++] = counts[level - 1];
            split(order, centres, from, to, level - 1);
            return;
        }
        int longest = 0;
        float start = 0;
        float extent = -1;
        for (int axis = 0; axis < 3; axis++) {
            float low = Float.POSITIVE_INFINITY;
            float high = Float.NEGATIVE_INFINITY;
            for (int i = from; i < to; i++) {
                low = Math.min(low, centres[3 * (int) order[i] + axis]);
                high = Math.max(high, centres[3 * (int) order[i] + axis]);
            }
            if (high - low <= extent) continue;
            longest = axis;
            start = low;
            extent = high - low;
        }
        for (int i = from; i < to; i++) {
            int triangle = (int) order[i];
            order[i] =
                    ((long) Float.floatToIntBits(centres[3 * triangle + longest] - start) << Integer.SIZE) | triangle;
        }
        int middle = from + nodes / 2 * capacity(level);
        partition(order, from, to, middle);
        split(order, centres, from, middle, level);
        split(order, centres, middle, to, level);
    }

    /** Puts the keys that a sort would put before {@code middle} there, in any order (Hoare's selection). */
    private static void partition(long[] keys, int from, int to, int middle) {
        for (int low = from, high = to - 1, rounds = 0; low < high; rounds++) {
            if (rounds == Integer.SIZE) { // unlucky pivots could take quadratic time
                Arrays.sort(keys, low, high + 1);
                return;
            }
            long pivot = keys[middle];
            int i = low;
            int j = high;
            while (i <= j) {
                while (keys[i] < pivot) i++;
                while (keys[j] > pivot) j--;
                if (i > j) break;
                long key = keys[i];
                keys[i++] = keys[j];
                keys[j--] = key;
            }
            if (j < middle) low = i;
            if (middle < i) high = j;
        }
    }
}
