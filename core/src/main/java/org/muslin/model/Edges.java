package org.muslin.model;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A mesh's edges, in the order in which its triangles meet them, with those that a clamp holds last. */
public final class Edges {
    /** Both vertices of each edge. */
    private final int[] ends;
    /** The edge of each triangle's side. Side k is opposite corner k. */
    private final int[] ofSide;

    private final int free;

    /** A clamp holds the edges between its vertices, or every edge of a vertex that it holds alone. */
    Edges(int[] triangles, int vertices, IntPredicate clamped) {
        Graph sides = new Graph(
                vertices, triangles.length, s -> Math.min(end(triangles, s, 0), end(triangles, s, 1)), s -> s);
        int[] found = new int[triangles.length];
        int[] firstSide = new int[triangles.length];
        boolean[] inLine = new boolean[vertices];
        int count = 0;
        for (int side = 0; side < triangles.length; side++) {
            int a = end(triangles, side, 0);
            int b = end(triangles, side, 1);
            int twin = -1;
            for (int i = 0; twin < 0; i++) {
                int other = sides.get(Math.min(a, b), i);
                if (end(triangles, other, 0) + end(triangles, other, 1) == a + b) twin = other;
            }
            if (twin == side) firstSide[count] = side;
            found[side] = twin == side ? count++ : found[twin];
            if (clamped.test(a) && clamped.test(b)) inLine[a] = inLine[b] = true;
        }
        IntPredicate held = e -> {
            int a = end(triangles, firstSide[e], 0);
            int b = end(triangles, firstSide[e], 1);
            return (inLine[a] && inLine[b]) || (clamped.test(a) && !inLine[a]) || (clamped.test(b) && !inLine[b]);
        };
        int[] order = Graph.sorted(2, count, e -> held.test(e) ? 1 : 0);
        int[] places = Graph.inverse(order);
        free = (int) IntStream.range(0, count).filter(held.negate()).count();
        ofSide = Arrays.stream(found).map(e -> places[e]).toArray();
        ends = new int[2 * count];
        Arrays.setAll(ends, i -> end(triangles, firstSide[order[i / 2]], i % 2));
    }

    /** The vertex at which a side starts (0) or ends (1). */
    static int end(int[] triangles, int side, int which) {
        return triangles[side - side % 3 + (side + 1 + which) % 3];
    }

    public int count() {
        return ends.length / 2;
    }

    /** How many have a director that is free to turn. */
    public int free() {
        return free;
    }

    public int from(int edge) {
        return ends[2 * edge];
    }

    public int to(int edge) {
        return ends[2 * edge + 1];
    }

    public int ofSide(int triangle, int side) {
        return ofSide[3 * triangle + side];
    }
}
