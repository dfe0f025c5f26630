package org.muslin.opencl;

import java.util.Objects;
import org.jocl.Pointer;
import org.jocl.cl_mem;
import org.muslin.backend.Backend;
import org.muslin.opencl.Transfers.Staging;

/** A buffer of 32-bit words on the device, which is replaced when it grows. */
final class DeviceArray<A> implements Backend.Buffer<A> {
    /** Copies the first words of an array to or from staging memory. */
    interface Copy<A> {
        void run(Staging staging, A array, int length);
    }

    private final CommandQueue queue;
    private final Copy<A> pack;
    private final Copy<A> unpack;
    private int capacity;
    /** A null handle while empty. */
    private cl_mem memory = new cl_mem();

    private Pointer argument = Pointer.to(memory);

    DeviceArray(CommandQueue queue, Copy<A> pack, Copy<A> unpack) {
        this.queue = queue;
        this.pack = pack;
        this.unpack = unpack;
    }

    /** One that only the device reads and writes. */
    static DeviceArray<?> scratch(CommandQueue queue) {
        return new DeviceArray<>(queue, (staging, array, length) -> {}, (staging, array, length) -> {});
    }

    cl_mem memory() {
        return memory;
    }

    /** The buffer as a kernel's argument. It is a new object whenever the buffer is. */
    Pointer argument() {
        return argument;
    }

    @Override
    public void reserve(int length) {
        if (length <= capacity) return;
        // What has grown once is likely to grow again.
        int grown = capacity == 0 ? length : Math.max(length, length + length / 2);
        cl_mem larger = queue.allocate(Transfers.bytes(grown));
        if (capacity > 0) queue.release(memory, Transfers.bytes(capacity));
        capacity = grown;
        memory = larger;
        argument = Pointer.to(larger);
    }

    @Override
    public void clear() {
        if (capacity > 0) queue.clear(memory, Transfers.bytes(capacity));
    }

    @Override
    public void write(A source, int length) {
        write(source, length, false);
    }

    /** A write that waits runs no kernel. */
    void write(A source, int length, boolean waiting) {
        reserve(length);
        pack.run(queue.transfers.staging(length), source, length);
        queue.transfers.send(this, length, waiting);
    }

    @Override
    public void read(A target, int length) {
        Objects.checkFromToIndex(0, length, capacity);
        unpack.run(queue.transfers.fetch(this, length), target, length);
    }
}
