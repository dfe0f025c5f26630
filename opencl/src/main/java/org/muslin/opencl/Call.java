package org.muslin.opencl;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.muslin.backend.Backend;

/** A routine bound to its buffers. It has a launch of its own, or if it is small a place in the queue's script. */
final class Call implements Backend.Stage {
    final Routine routine;
    final int[] numbers;
    final DeviceArray<?>[] arrays;
    /** For scripts that start with this call. They are mostly alike, so their arguments need setting only once. */
    @Nullable
    Launcher scripts;

    private final CommandQueue queue;
    private @Nullable Launcher launcher;

    Call(CommandQueue queue, Routine routine, List<DeviceArray<?>> arrays) {
        this.queue = queue;
        this.routine = routine;
        this.arrays = arrays.toArray(DeviceArray<?>[]::new);
        numbers = new int[routine.numbers()];
    }

    Call set(int number, int value) {
        numbers[number] = value;
        return this;
    }

    @Override
    public void run(int from, int to) {
        if (from >= to) return;
        queue.outbox.flush();
        if (queue.script.add(this, from, to)) return;
        queue.script.flush();
        launch(from, to, numbers, 0);
    }

    /** With the numbers that {@code words} has from {@code first} on. */
    void launch(int from, int to, int[] words, int first) {
        if (launcher == null) launcher = queue.launcher(routine.name(), queue.shape.group());
        launcher.set(0, from).set(1, to);
        for (int i = 0; i < numbers.length; i++) launcher.set(2 + i, words[first + i]);
        for (int i = 0; i < arrays.length; i++) launcher.set(2 + numbers.length + i, arrays[i]);
        int lanes = queue.shape.lanes();
        launcher.runItems((to - 1) / lanes - from / lanes + 1);
    }
}
