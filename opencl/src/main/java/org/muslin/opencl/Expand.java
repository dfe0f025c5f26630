package org.muslin.opencl;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.muslin.backend.Backend;
import org.muslin.backend.Backend.Buffer;
import org.muslin.backend.Backend.Side;

/** {@link Backend#expansion}, by {@code Expand.cl}. */
final class Expand implements Backend.Expansion {
    private final CommandQueue queue;
    private final List<Buffer<?>> arguments;
    private final Buffer<int[]> counter;
    private final boolean mirrored;
    private final int[] count = new int[1];
    private @Nullable Launcher launcher;

    Expand(CommandQueue queue, Buffer<float[]> kept, Side first, Side second, Buffer<int[]> counter) {
        this.queue = queue;
        this.counter = counter;
        mirrored = first.starts().equals(second.starts());
        counter.reserve(1);
        arguments = List.of(
                kept,
                first.groups(),
                first.starts(),
                first.members(),
                second.groups(),
                second.starts(),
                second.members(),
                counter);
    }

    @Override
    public int run(int from, int to) {
        if (from >= to) return 0;
        counter.clear(); // which also enqueues whatever the queue has held back
        if (launcher == null) launcher = queue.launcher("Expand", queue.shape.group());
        launcher.set(0, from).set(1, to).set(2, mirrored ? 1 : 0);
        for (int i = 0; i < arguments.size(); i++) launcher.set(3 + i, (DeviceArray<?>) arguments.get(i));
        launcher.runItems(to - from);
        counter.read(count, 1);
        return count[0];
    }
}
