package org.muslin.search;

import java.util.BitSet;
import java.util.function.IntBinaryOperator;

/**
 * Gives each vertex, or each edge, to the first leaf that has it, so that a pair is met once.
 *
 * @param starts where each leaf's own begin in {@code own}, and then the end of the last one's
 */
@SuppressWarnings("ArrayRecordComponent")
record Owners(int[] starts, int[] own) {
    /** From each leaf's three vertices or edges. */
    static Owners of(int leaves, int count, IntBinaryOperator ofLeaf) {
        int[] starts = new int[leaves + 1];
        int[] own = new int[count];
        BitSet taken = new BitSet(count);
        for (int leaf = 0, next = 0; leaf < leaves; starts[++leaf] = next) {
            for (int k = 0; k < 3; k++) {
                int feature = ofLeaf.applyAsInt(leaf, k);
                if (!taken.get(feature)) own[next++] = feature;
                taken.set(feature);
            }
        }
        return new Owners(starts, own);
    }

    /** The patch of each vertex or edge. */
    int[] patches(int[] patchOfLeaf) {
        int[] patches = new int[own.length];
        for (int leaf = 0; leaf < patchOfLeaf.length; leaf++) {
            for (int i = starts[leaf]; i < starts[leaf + 1]; i++) patches[own[i]] = patchOfLeaf[leaf];
        }
        return patches;
    }
}
