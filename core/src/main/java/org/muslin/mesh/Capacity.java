package org.muslin.mesh;

import java.util.function.BooleanSupplier;
import org.muslin.input.InputException;
import org.muslin.input.Words;

/** Refuses a mesh that can't be simulated before any time or memory is spent on it. */
public final class Capacity {
    /** Keeps every per-vertex array of blocks within Java's 32-bit indices. */
    public static final int MAX_VERTICES = 20_000_000;

    /** The heap that a vertex takes while its model is built, and on the Java path, where its state is there too. */
    private static final double BYTES_PER_VERTEX = 1000;

    private static final double BYTES_PER_CPU_VERTEX = 3800;

    /** Within the length of a Java array. */
    private static final long MAX_FILE_BYTES = 2_000_000_000;

    private Capacity() {}

    /** The count is a double because a product of two sizes may overflow any integer. */
    public static void require(double vertices) {
        require(vertices, BYTES_PER_VERTEX);
    }

    /** The same for all of a scene's cloth. Whether it runs on the Java path is asked only if that decides. */
    public static void requireCloth(double vertices, BooleanSupplier onCpu) {
        boolean tight = vertices * BYTES_PER_CPU_VERTEX > Runtime.getRuntime().maxMemory();
        require(vertices, tight && onCpu.getAsBoolean() ? BYTES_PER_CPU_VERTEX : BYTES_PER_VERTEX);
    }

    private static void require(double vertices, double bytesEach) {
        if (vertices > MAX_VERTICES) {
            throw new InputException(Words.number(vertices) + " vertices are past the limit of "
                    + Words.number(MAX_VERTICES) + ". Use a coarser mesh.");
        }
        long heap = Runtime.getRuntime().maxMemory();
        if (vertices * bytesEach > heap) {
            throw new InputException(
                    Words.number(vertices) + " vertices need about "
                            + Words.number(vertices * bytesEach / 1e9) + " GB, and Java's heap is "
                            + Words.number(heap / 1e9)
                            + " GB. Use a coarser mesh, or raise the heap with -Xmx, which the launcher takes in MUSLIN_JAVA_OPTS.");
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
