package org.muslin.cpu;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import org.muslin.backend.Backend;
import org.muslin.backend.Kernel;

/** Buffers are Java arrays, and work is done by the time a call returns. */
final class CpuBackend implements Backend {
    private final Workers workers;
    private final CpuProcessor.Code code;
    /** For each thread. All kernels share it, so that it stays in cache. */
    private final float[][] scratch;

    /** A Java array that is replaced when it grows. */
    static final class Array<A> implements Buffer<A> {
        private final IntFunction<A> allocate;
        private final ObjIntConsumer<A> fill;
        private int capacity;
        A values;

        Array(IntFunction<A> allocate, ObjIntConsumer<A> fill) {
            this.allocate = allocate;
            this.fill = fill;
            values = allocate.apply(0);
        }

        @Override
        public void reserve(int length) {
            if (length <= capacity) return;
            capacity = capacity == 0 ? length : Math.max(length, length + length / 2);
            values = allocate.apply(capacity);
        }

        @Override
        public void clear() {
            fill.accept(values, 0);
        }

        @Override
        public void write(A source, int length) {
            reserve(length);
            System.arraycopy(source, 0, values, 0, length);
        }

        @Override
        public void read(A target, int length) {
            System.arraycopy(values, 0, target, 0, length);
        }
    }

    CpuBackend(int threads, CpuProcessor.Code code) {
        this.code = code;
        workers = new Workers(threads);
        scratch = new float[threads][0];
    }

    @Override
    public Buffer<float[]> floats() {
        return new Array<float[]>(float[]::new, Arrays::fill);
    }

    @Override
    public Buffer<int[]> ints() {
        return new Array<int[]>(int[]::new, Arrays::fill);
    }

    @Override
    public Stage stage(Kernel kernel, List<Buffer<float[]>> columns, List<Buffer<int[]>> links) {
        return new CpuStage(kernel, code, arrays(columns), arrays(links), workers, scratch);
    }

    private static <A> List<Array<A>> arrays(List<Buffer<A>> buffers) {
        return buffers.stream().map(buffer -> (Array<A>) buffer).toList();
    }

    @Override
    public Stage reduction(Buffer<float[]> column, int width, boolean largest, Buffer<float[]> totals, int slot) {
        return new Reduce((Array<float[]>) column, width, largest, (Array<float[]>) totals, slot, workers);
    }

    @Override
    public boolean immediate() {
        return true;
    }

    @Override
    public Expansion expansion(Buffer<float[]> kept, Side first, Side second) {
        return new Expand(kept, first, second, workers);
    }

    @Override
    public void finish() {}

    @Override
    public void close() {
        workers.close();
    }
}
