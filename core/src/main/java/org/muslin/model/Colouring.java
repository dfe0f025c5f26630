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
     * @param corners for each vertex, its places in {@code triangles}
     */
    static int[] of(int[] triangles, Graph corners) {
        int[] colours = new int[corners.rows()];
        Arrays.fill(colours, -1);
        int[] queue = new int[triangles.length / 3];
        boolean[] seen = new boolean[queue.length];
        BitSet taken = new BitSet();
        for (int seed = 0, head = 0, tail = 0; seed < queue.length; seed++) {
            if (seen[seed]) continue;
            seen[seed] = true;
            queue[tail++] = seed;
            for (; head < tail; head++) {
                for (int k = 0; k < 3; k++) {
                    int vertex = triangles[3 * queue[head] + k];
                    int next = triangles[3 * queue[head] + (k + 1) % 3];
                    taken.clear();
                    for (int i = 0; i < corners.size(vertex); i++) {
                        int around = corners.get(vertex, i) / 3;
                        for (int j = 0; j < 3; j++) {
                            int other = triangles[3 * around + j];
                            if (colours[other] >= 0) taken.set(colours[other]);
                            if (other == next && !seen[around]) {
                                seen[around] = true;
                                queue[tail++] = around;
                            }
                        }
                    }
                    if (colours[vertex] < 0) colours[vertex] = taken.nextClearBit(0);
                }
            }
        }
        return colours;
    }
}
