package org.muslin.backend;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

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

    /** Whether work is done by the time that a call returns, so that a read never waits. */
    boolean immediate();

    /**
     * The most triangles whose corners keep copies of their constants. The copies speed up a sweep, and take a fifth of a
     * simulation's memory. Results are the same without them.
     */
    default int mostCopied() {
        return 1 << 20;
    }

    /** Does independent jobs on the host's threads, numbered from 0. */
    default void share(int jobs, IntConsumer job) {
        IntStream.range(0, jobs).parallel().forEach(job);
    }

    /** Waits for all work. */
    void finish();

    @Override
    void close();
}
