package org.muslin.opencl;

import java.util.List;
import java.util.stream.Stream;
import org.muslin.backend.Backend;
import org.muslin.backend.Kernel;

/** One simulation's state on an OpenCL device. One thread may use it at a time. */
public final class OpenClBackend implements Backend {
    private final CommandQueue queue;
    private final Reduce.Scratch scratch;

    OpenClBackend(Program program, Shape shape) {
        queue = new CommandQueue(program, shape);
        scratch = new Reduce.Scratch(DeviceArray.scratch(queue), DeviceArray.scratch(queue));
    }

    @Override
    public Buffer<float[]> floats() {
        return new DeviceArray<>(
                queue,
                (staging, array, length) -> staging.floats().put(0, array, 0, length),
                (staging, array, length) -> staging.floats().get(0, array, 0, length));
    }

    @Override
    public Buffer<int[]> ints() {
        return new DeviceArray<>(
                queue,
                (staging, array, length) -> staging.ints().put(0, array, 0, length),
                (staging, array, length) -> staging.ints().get(0, array, 0, length));
    }

    @Override
    public Stage stage(Kernel kernel, List<Buffer<float[]>> columns, List<Buffer<int[]>> links) {
        List<DeviceArray<?>> arrays = Stream.concat(columns.stream(), links.stream())
                .<DeviceArray<?>>map(buffer -> (DeviceArray<?>) buffer)
                .toList();
        return new Call(queue, Routine.of(kernel), arrays);
    }

    @Override
    public Stage reduction(Buffer<float[]> column, int width, boolean largest, Buffer<float[]> totals, int slot) {
        return new Reduce(queue, (DeviceArray<?>) column, width, largest, scratch, (DeviceArray<?>) totals, slot);
    }

    @Override
    public Expansion expansion(Buffer<float[]> kept, Side first, Side second) {
        return new Expand(queue, kept, first, second, ints());
    }

    @Override
    public boolean immediate() {
        return false;
    }

    @Override
    public void finish() {
        queue.finish();
    }

    /** Since it was opened. */
    public Traffic traffic() {
        return queue.traffic();
    }

    @Override
    public void close() {
        queue.close();
    }
}
