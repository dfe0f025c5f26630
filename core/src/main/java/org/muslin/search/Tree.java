package org.muslin.search;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.muslin.model.Surface;

/**
 * A binary tree of boxes over each object's triangles, built once and refitted. A node has one box for the start of the
 * step and one for its end, so two things that move together stay apart however far they go.
 */
final class Tree {
    /** A node's numbers: the low corners at the start and the end, then the high corners. */
    private static final int WIDTH = 12;

    /** The triangles in the order of the leaves. */
    final int[] leaves;
    /** For each object; -1 if it has no triangles. A node's left child follows it. */
    final int[] roots;

    private final Surface surface;
    private final int[] first;
    private final int[] end;
    private final float[] boxes;
    /** Whether the last fit found a changed path under the node. */
    private final boolean[] changed;

    private int nodes;

    Tree(Surface surface) {
        this.surface = surface;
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
        first = new int[2 * count];
        end = new int[2 * count];
        boxes = new float[2 * count * WIDTH];
        changed = new boolean[2 * count];
        roots = new int[surface.objectCount()];
        Arrays.fill(roots, -1);
        for (int from = 0, to = 0; from < count; from = to) {
            int object = (int) (order[from] >> Integer.SIZE);
            while (to < count && order[to] >> Integer.SIZE == object) to++;
            roots[object] = nodes;
            split(order, centres, from, to);
        }
        leaves = Arrays.stream(order).mapToInt(key -> (int) key).toArray();
    }

    /** Halves the triangles across their longest extent. The low half of each key is a triangle. */
    private void split(long[] order, float[] centres, int from, int to) {
        first[nodes] = from;
        end[nodes++] = to;
        if (to - from == 1) return;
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
        partition(order, from, to, (from + to) / 2);
        split(order, centres, from, (from + to) / 2);
        split(order, centres, (from + to) / 2, to);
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

    int first(int node) {
        return first[node];
    }

    int end(int node) {
        return end[node];
    }

    int size(int node) {
        return end[node] - first[node];
    }

    int right(int node) {
        return node + 2 * size(node + 1);
    }

    /** Fits a node and all under it, down to nodes of {@code fitted} triangles, which are taken as they are. */
    void fit(int node, Paths paths, int fitted) {
        if (size(node) <= fitted) return;
        int box = node * WIDTH;
        if (size(node) == 1) {
            int a = surface.corner(leaves[first[node]], 0);
            int b = surface.corner(leaves[first[node]], 1);
            int c = surface.corner(leaves[first[node]], 2);
            changed[node] = paths.changed(a) || paths.changed(b) || paths.changed(c);
            if (!changed[node]) return;
            float reach = Math.max(paths.reach(a), Math.max(paths.reach(b), paths.reach(c)));
            for (int i = 0; i < 6; i++) {
                boxes[box + i] = Math.min(paths.get(a, i), Math.min(paths.get(b, i), paths.get(c, i))) - reach;
                boxes[box + 6 + i] = Math.max(paths.get(a, i), Math.max(paths.get(b, i), paths.get(c, i))) + reach;
            }
            return;
        }
        fit(node + 1, paths, fitted);
        fit(right(node), paths, fitted);
        changed[node] = changed[node + 1] || changed[right(node)];
        if (!changed[node]) return;
        int left = box + WIDTH;
        int right = right(node) * WIDTH;
        for (int i = 0; i < 6; i++) {
            boxes[box + i] = Math.min(boxes[left + i], boxes[right + i]);
            boxes[box + 6 + i] = Math.max(boxes[left + 6 + i], boxes[right + 6 + i]);
        }
    }

    boolean changed(int node) {
        return changed[node];
    }

    /** Whether an edge, or a vertex given twice, is beyond a node all through the step. */
    boolean misses(int node, Paths paths, int a, int b) {
        float reach = Math.max(paths.reach(a), paths.reach(b));
        int box = node * WIDTH;
        for (int axis = 0; axis < 3; axis++) {
            float startA = paths.get(a, axis);
            float startB = paths.get(b, axis);
            float endA = paths.get(a, 3 + axis);
            float endB = paths.get(b, 3 + axis);
            float above = Math.min(
                    Math.min(startA, startB) - boxes[box + 6 + axis], Math.min(endA, endB) - boxes[box + 9 + axis]);
            float below = Math.min(
                    boxes[box + axis] - Math.max(startA, startB), boxes[box + 3 + axis] - Math.max(endA, endB));
            if (Math.max(above, below) > reach) return true;
        }
        return false;
    }

    /** Whether one node is beyond the other along an axis, at both ends of the step and so all through it. */
    boolean apart(int one, int other) {
        int a = one * WIDTH;
        int b = other * WIDTH;
        float gap = Math.max(gap(a, b), gap(b, a));
        return !(gap <= 0); // a box that is not a number touches nothing
    }

    private float gap(int a, int b) {
        float x = Math.min(boxes[a] - boxes[b + 6], boxes[a + 3] - boxes[b + 9]);
        float y = Math.min(boxes[a + 1] - boxes[b + 7], boxes[a + 4] - boxes[b + 10]);
        float z = Math.min(boxes[a + 2] - boxes[b + 8], boxes[a + 5] - boxes[b + 11]);
        return Math.max(x, Math.max(y, z));
    }
}
