package org.muslin.backend;

import java.util.List;

/** An open device. It holds no physics. Work takes effect in the order given, and only a read waits for it. */
public interface Backend extends AutoCloseable {
    /** Tiles in a block of a reduction. */
    int BLOCK = 64;

    /** An array on the device, of {@code float[]} or {@code int[]}. It starts empty. */
    interface Buffer<A> {
        /** Makes room for a number of elements. If it has to grow, all become zero. */
        void reserve(int length);

        void clear();

        /** Replaces the first elements. The caller may change the array as soon as this returns. */
        void write(A source, int length);

        void read(A target, int length);
    }

    /** Work bound to its buffers. */
    interface Stage {
        /** Does it for the rows from {@code from} up to {@code to}. */
        void run(int from, int to);
    }

    /**
     * One side of an {@link #expansion}: each row's group, where each group's members start, and the link that gets
     * them. A group's members are numbered from its start up to the next group's.
     */
    record Side(Buffer<int[]> groups, Buffer<int[]> starts, Buffer<int[]> members) {}

    /** An expansion bound to its buffers. */
    interface Expansion {
        /** Does it for the rows from {@code from} up to {@code to}, waits, and returns the number of rows written. */
        int run(int from, int to);
    }

    Buffer<float[]> floats();

    Buffer<int[]> ints();

    /** A kernel, with a buffer for each of its columns and links. */
    Stage stage(Kernel kernel, List<Buffer<float[]>> columns, List<Buffer<int[]>> links);

    /**
     * A stage that puts the sum, or the largest of zero and the rows, of each of a column's numbers in {@code totals}
     * from {@code slot} on. Its rows start at 0. The order is fixed, so that results repeat bit for bit: down each
     * lane of a {@link #BLOCK}, then the lanes by halves, then the blocks in turn.
     */
    Stage reduction(Buffer<float[]> column, int width, boolean largest, Buffer<float[]> totals, int slot);

    /**
     * For each row whose {@code kept} is one and not zero, writes a row for every couple of a member of its first group
     * and one of its second, in any order. Where those are the same group of the same starts, a couple's first is never
     * the greater. The caller reserves room for the most that there could be.
     */
    Expansion expansion(Buffer<float[]> kept, Side first, Side second);

    /** Whether work is done by the time that a call returns, so that a read never waits. */
    boolean immediate();

    /**
     * The most triangles whose corners keep copies of their constants. The copies speed up a sweep, and take a fifth of a
     * simulation's memory. Results are the same without them.
     */
    default int mostCopied() {
        return 1 << 20;
    }

    /** Waits for all work. */
    void finish();

    @Override
    void close();
}
