package org.muslin.opencl;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jocl.CL;
import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.jocl.cl_command_queue;
import org.jocl.cl_kernel;
import org.jocl.cl_mem;
import org.muslin.backend.DeviceException;

/** One simulation's in-order queue. It owns the simulation's buffers and kernels, and counts what it is asked to do. */
final class CommandQueue implements AutoCloseable {
    /** Launches after which the queue is flushed, since some drivers start nothing until then. */
    private static final int FLUSH_INTERVAL = 64;

    private static final Pointer ZERO = Pointer.to(new int[1]);

    final Shape shape;
    final Script script;
    final Outbox outbox = new Outbox(this);
    final Transfers transfers = new Transfers(this);

    private final Program program;
    private final cl_command_queue handle;
    private final List<cl_kernel> kernels = new ArrayList<>();
    private final Set<cl_mem> buffers = new HashSet<>();
    private boolean closed;
    private long held;
    private long launches;
    private long waits;
    private long bytes;

    @SuppressWarnings("deprecation") // its replacement needs OpenCL 2.0
    CommandQueue(Program program, Shape shape) {
        this.program = program;
        this.shape = shape;
        script = new Script(this, DeviceArray.scratch(this));
        int[] status = new int[1];
        handle = CL.clCreateCommandQueue(program.context(), program.hardware().id(), 0, status);
        Status.check(status[0], "make a queue");
    }

    /** A driver would crash the JVM on a released handle. */
    void requireOpen() {
        if (closed) throw new IllegalStateException("The device has been closed.");
    }

    /** Puts what is held back ahead of the next command. The script and the outbox never both hold something. */
    private void settle() {
        requireOpen();
        outbox.flush();
        script.flush();
    }

    /** A kernel with arguments of its own. */
    Launcher launcher(String name, int groupSize) {
        requireOpen();
        int[] status = new int[1];
        cl_kernel kernel = CL.clCreateKernel(program.handle(), name, status);
        Status.check(status[0], "load the kernel " + name);
        kernels.add(kernel);
        long[] limit = new long[1];
        status[0] = CL.clGetKernelWorkGroupInfo(
                kernel, program.hardware().id(), CL.CL_KERNEL_WORK_GROUP_SIZE, Sizeof.size_t, Pointer.to(limit), null);
        Status.check(status[0], "give the limits of the kernel " + name);
        return new Launcher(this, name, kernel, (int)
                Math.min(groupSize, Math.min(limit[0], program.hardware().widestGroup())));
    }

    /** A buffer of zeros. */
    cl_mem allocate(long size) {
        requireOpen();
        if (size > program.hardware().largestBuffer()
                || held + size > program.hardware().memory()) throw exhausted(size);
        int[] status = new int[1];
        cl_mem buffer = CL.clCreateBuffer(program.context(), CL.CL_MEM_READ_WRITE, size, null, status);
        if (outOfMemory(status[0])) throw exhausted(size);
        Status.check(status[0], "make a buffer");
        buffers.add(buffer);
        held += size;
        clear(buffer, size);
        return buffer;
    }

    /** The driver keeps the memory until the work already enqueued is done with it. */
    void release(cl_mem buffer, long size) {
        settle();
        buffers.remove(buffer);
        held -= size;
        check(CL.clReleaseMemObject(buffer), "release a buffer");
    }

    void clear(cl_mem buffer, long size) {
        settle();
        check(CL.clEnqueueFillBuffer(handle, buffer, ZERO, Sizeof.cl_int, 0, size, 0, null, null), "clear a buffer");
        launches++;
    }

    void copy(cl_mem source, long offset, cl_mem target, long size) {
        check(CL.clEnqueueCopyBuffer(handle, source, target, offset, 0, size, 0, null, null), "copy a buffer");
        launches++;
    }

    void launch(cl_kernel kernel, long[] items, long[] group, String action) {
        check(CL.clEnqueueNDRangeKernel(handle, kernel, 1, null, items, group, 0, null, null), action);
        if (++launches % FLUSH_INTERVAL == 0) check(CL.clFlush(handle), action);
    }

    void write(cl_mem buffer, Pointer source, long size) {
        settle();
        check(CL.clEnqueueWriteBuffer(handle, buffer, true, 0, size, source, 0, null, null), "write a buffer");
        waits++;
        count(size);
    }

    void read(cl_mem buffer, Pointer target, long size) {
        settle();
        check(CL.clEnqueueReadBuffer(handle, buffer, true, 0, size, target, 0, null, null), "read a buffer");
        waits++;
        count(size);
    }

    void finish() {
        settle();
        check(CL.clFinish(handle), "finish its work");
        waits++;
    }

    void count(long transferred) {
        bytes += transferred;
    }

    Traffic traffic() {
        if (!closed) settle();
        return new Traffic(launches, waits, bytes);
    }

    /** Drivers allocate a buffer when it is first used, so any command may find memory exhausted. */
    private void check(int status, String action) {
        if (outOfMemory(status)) throw exhausted(0);
        Status.check(status, action);
    }

    private static boolean outOfMemory(int status) {
        return status == CL.CL_MEM_OBJECT_ALLOCATION_FAILURE || status == CL.CL_OUT_OF_HOST_MEMORY;
    }

    private DeviceException exhausted(long more) {
        Hardware hardware = program.hardware();
        return new DeviceException(String.format(
                Locale.ROOT,
                "%s is out of memory: the scene needs at least %.1f MB, and the device has %.0f MB in all and allows"
                        + " %.0f MB in one buffer. Use a coarser mesh or another device.",
                hardware.name(),
                (held + more) / 1e6,
                hardware.memory() / 1e6,
                hardware.largestBuffer() / 1e6));
    }

    /** Ignores errors, so that a device that has failed still gives back what it can. */
    @Override
    public void close() {
        if (closed) return;
        closed = true;
        CL.clFinish(handle);
        kernels.forEach(CL::clReleaseKernel);
        buffers.forEach(CL::clReleaseMemObject);
        CL.clReleaseCommandQueue(handle);
    }
}
