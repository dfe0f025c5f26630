package org.muslin.cpu;

import org.muslin.backend.Tiles;

/** A generated kernel. */
public interface TileCode {
    /** Runs it on a tile's lanes from {@code from} up to {@code to}: for vector code, a whole number of vectors. */
    void run(float[][] columns, int[][] links, float[] scratch, int tile, int from, int to);

    /** The length of scratch that it needs. */
    int scratch();

    /** The first vector of lanes in which a row has more than {@code slot} entries, or {@code to} if none has. */
    static int firstLive(float[] counts, int tile, int slot, int from, int to, int lanes) {
        int lane = from;
        while (lane < to && counts[tile * Tiles.SIZE + lane] <= slot) lane++;
        return from + ((lane - from) & -lanes);
    }

    /** The end of the last such vector, given that there is one. */
    static int endOfLive(float[] counts, int tile, int slot, int from, int to, int lanes) {
        int lane = to - 1;
        while (counts[tile * Tiles.SIZE + lane] <= slot) lane--;
        return from + ((lane - from) & -lanes) + lanes;
    }
}
