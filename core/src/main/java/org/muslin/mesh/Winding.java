package org.muslin.mesh;

import java.util.BitSet;

/** Finds the triangles that are wound against their neighbours. In each piece, the side with more area stays. */
final class Winding {
    /** An edge between two vertices with more triangles than this is not followed, which keeps the work linear. */
    private static final int CROWDED = 64;

    private Winding() {}

    /** An edge with more than two triangles has no right way round, so it parts two pieces. */
    static BitSet against(double[] xyz, int[] triangles) {
        Incidence incidence = new Incidence(triangles, xyz.length / 3);
        BitSet turned = new BitSet();
        BitSet reached = new BitSet();
        int[] queue = new int[triangles.length / 3];
        for (int seed = 0; seed < queue.length; seed = reached.nextClearBit(seed)) {
            int size = 0;
            queue[size++] = seed;
            reached.set(seed);
            boolean mixed = false;
            for (int at = 0; at < size; at++) {
                int t = queue[at];
                for (int k = 0; k < 3; k++) {
                    int a = triangles[3 * t + k];
                    int b = triangles[3 * t + (k + 1) % 3];
                    int other = across(incidence, triangles, t, a, b);
                    if (other < 0 || reached.get(other)) continue;
                    reached.set(other);
                    queue[size++] = other;
                    if (turned.get(t) != runs(triangles, other, a, b)) turned.set(other);
                    mixed |= turned.get(other);
                }
            }
            double majority = 0;
            for (int at = 0; mixed && at < size; at++) {
                majority += Geometry.areaNormal(xyz, triangles, queue[at]).length() * (turned.get(queue[at]) ? -1 : 1);
            }
            for (int at = 0; majority < 0 && at < size; at++) turned.flip(queue[at]);
        }
        return turned;
    }

    /** The only other triangle on an edge, or -1. */
    private static int across(Incidence incidence, int[] triangles, int triangle, int a, int b) {
        int vertex = incidence.count(a) < incidence.count(b) ? a : b;
        int found = -1;
        for (int i = 0; i < incidence.count(vertex) && incidence.count(vertex) <= CROWDED; i++) {
            int other = incidence.get(vertex, i);
            if (other == triangle || !(runs(triangles, other, a, b) || runs(triangles, other, b, a))) continue;
            if (found >= 0) return -1;
            found = other;
        }
        return found;
    }

    private static boolean runs(int[] triangles, int triangle, int from, int to) {
        for (int k = 0; k < 3; k++) {
            if (triangles[3 * triangle + k] == from && triangles[3 * triangle + (k + 1) % 3] == to) return true;
        }
        return false;
    }
}
