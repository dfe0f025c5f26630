package org.muslin.opencl;

import java.util.Arrays;
import org.jocl.CL;
import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.jocl.cl_kernel;
import org.jspecify.annotations.Nullable;

/** A kernel that remembers its arguments, and tells the driver only of those that change. It allocates nothing. */
final class Launcher {
    /** No int equals it. */
    private static final long UNSET = Long.MIN_VALUE;

    private final CommandQueue queue;
    private final cl_kernel kernel;
    private final String action;
    private final long[] group;
    private final long[] items = new long[1];
    private final int[] number = new int[1];
    private final Pointer numberPointer = Pointer.to(number);
    private final long[] numbers;
    private final @Nullable Pointer[] buffers;

    Launcher(CommandQueue queue, String name, cl_kernel kernel, int groupSize) {
        this.queue = queue;
        this.kernel = kernel;
        action = "run the kernel " + name;
        group = new long[] {groupSize};
        int[] count = new int[1];
        Status.check(CL.clGetKernelInfo(kernel, CL.CL_KERNEL_NUM_ARGS, Sizeof.cl_int, Pointer.to(count), null), action);
        numbers = new long[count[0]];
        Arrays.fill(numbers, UNSET);
        buffers = new Pointer[count[0]];
    }

    Launcher set(int index, int value) {
        if (numbers[index] == value) return this;
        numbers[index] = value;
        number[0] = value;
        return set(index, numberPointer, Sizeof.cl_int);
    }

    @SuppressWarnings("ReferenceEquality") // a driver may give a new buffer the address of a released one
    Launcher set(int index, DeviceArray<?> array) {
        if (buffers[index] == array.argument()) return this;
        buffers[index] = array.argument();
        return set(index, array.argument(), Sizeof.cl_mem);
    }

    Launcher set(int index, Pointer value, int bytes) {
        queue.requireOpen();
        Status.check(CL.clSetKernelArg(kernel, index, bytes, value), action);
        return this;
    }

    /** Runs whole work-groups, so the kernel must ignore the items past {@code count}. */
    void runItems(int count) {
        queue.requireOpen();
        items[0] = (count + group[0] - 1) / group[0] * group[0];
        queue.launch(kernel, items, group, action);
    }
}
