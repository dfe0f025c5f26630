package org.muslin.mesh;

import org.muslin.input.InputException;
import org.muslin.input.Words;

/** Refuses a mesh that can't be simulated before any time or memory is spent on it. */
public final class Capacity {
    /** Keeps every per-vertex array of blocks within Java's 32-bit indices. */
    public static final int MAX_VERTICES = 20_000_000;

    /** Less than a simulated vertex really takes, so nothing that would fit is refused. */
    private static final double BYTES_PER_VERTEX = 1000;

    /** Within the length of a Java array. */
    private static final long MAX_FILE_BYTES = 2_000_000_000;

    private Capacity() {}

    /** The count is a double because a product of two sizes may overflow any integer. */
    public static void require(double vertices) {
        if (vertices > MAX_VERTICES) {
            throw new InputException(Words.number(vertices) + " vertices are past the limit of "
                    + Words.number(MAX_VERTICES) + ". Use a coarser mesh.");
        }
        long heap = Runtime.getRuntime().maxMemory();
        if (vertices * BYTES_PER_VERTEX > heap) {
            throw new InputException(Words.number(vertices) + " vertices need more than "
                    + Words.number(vertices * BYTES_PER_VERTEX / 1e9) + " GB, and Java's heap is "
                    + Words.number(heap / 1e9) + " GB. Use a coarser mesh, or raise the heap with -Xmx.");
        }
    }

    /** A surface has about six corners of triangles for each vertex. */
    static void requireCorners(double corners) {
        require(Math.ceil(corners / 6));
    }

    /** A file may be held whole while it is read, and more than once. */
    static long maxFileBytes() {
        return Math.min(MAX_FILE_BYTES, Runtime.getRuntime().maxMemory() / 8);
    }
}
