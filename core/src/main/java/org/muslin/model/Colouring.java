package org.muslin.model;

import java.util.Arrays;
import java.util.BitSet;

/** Colours vertices so that no triangle has two of a colour, and a colour's vertices can move at once. */
final class Colouring {
    private Colouring() {}

    /**
     * Floods the triangles across their sides. Each new vertex then meets two coloured ones, which finds three colours
     * wherever three suffice, as on a grid.
     *
     * @param triangles in any order; one in which neighbours are near is several times faster on a large mesh
     * @param seeds the triangles, in the order in which floods start from them
     * @param around for each vertex, its triangles
     */
    static int[] of(int[] triangles, int[] seeds, Graph around) {
        int[] colours = new int[around.rows()];
        Arrays.fill(colours, -1);
        int[] queue = new int[seeds.length];
        boolean[] seen = new boolean[queue.length];
        BitSet taken = new BitSet();
        int head = 0;
        int tail = 0;
        for (int seed : seeds) {
            if (seen[seed]) continue;
            seen[seed] = true;
            queue[tail++] = seed;
            for (; head < tail; head++) {
                for (int k = 0; k < 3; k++) {
                    int vertex = triangles[3 * queue[head] + k];
                    int next = triangles[3 * queue[head] + (k + 1) % 3];
                    boolean blank = colours[vertex] < 0;
                    for (int i = 0; i < around.size(vertex); i++) {
                        int triangle = around.get(vertex, i);
                        for (int j = 0; j < 3 && (blank || !seen[triangle]); j++) {
                            int other = triangles[3 * triangle + j];
                            if (blank && colours[other] >= 0) taken.set(colours[other]);
                            if (other == next && !seen[triangle]) {
                                seen[triangle] = true;
                                queue[tail++] = triangle;
                            }
                        }
                    }
                    if (blank) colours[vertex] = taken.nextClearBit(0);
                    taken.clear();
                }
            }
        }
        return colours;
    }
}
