package org.muslin.opencl;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.muslin.backend.Backend;
import org.muslin.backend.Kernel;
import org.muslin.backend.Processor;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Cloth;
import org.muslin.scene.Scene;
import org.muslin.step.Engine;
import org.muslin.step.Hold;

/** Does all work on the scalar CPU backend and on a device, and compares a stage's columns as soon as it has run. */
final class Lockstep implements Backend {
    enum Mode {
        /** The device runs every launch on a state of its own. */
        EVERY_LAUNCH,
        /**
         * For a slow device: it runs a stage on each new range of rows and ever more rarely after that, starting from
         * the CPU's state.
         */
        SAMPLES
    }

    private final Backend cpu = Rig.CPU.open();
    private final Backend device;
    private final Mode mode;
    private final Set<Kernel> compared;

    private final boolean lean;

    private Lockstep(Backend device, Mode mode, Set<Kernel> compared, boolean lean) {
        this.lean = lean;
        this.device = device;
        this.mode = mode;
        this.compared = compared;
    }

    /** Runs scenes to their ends, and returns the kernels that were compared on at least one row. */
    static Set<Kernel> run(List<Scene> scenes, OpenClProcessor device, Mode mode) {
        Set<Kernel> compared = EnumSet.noneOf(Kernel.class);
        for (Scene scene : scenes) {
            Rig.positions(
                    scene,
                    new Rig.Given(() -> new Lockstep(device.open(), mode, compared, false)),
                    scene.duration().orElseThrow());
        }
        // No scene can ask for a hand.
        Scene held =
                Scene.empty().add(Cloth.of("held", Mesh.grid(0.1, 0.1, 3, 3)).selfContact(false));
        try (Engine engine =
                new Engine(held, new Rig.Given(() -> new Lockstep(device.open(), mode, compared, false)))) {
            engine.hold(List.of(new Hold(0, 4, new Vector3d(0, 0, 0.001))));
            engine.advanceTo(0.001);
        }
        // As a huge mesh runs, without copies at the corners.
        Processor lean = new Rig.Given(() -> new Lockstep(device.open(), mode, compared, true));
        assertThat(Rig.positions(scenes.get(0), lean, 0.002)).isEqualTo(Rig.positions(scenes.get(0), Rig.CPU, 0.002));
        return compared;
    }

    private static final class Pair<A> implements Buffer<A> {
        final Buffer<A> onCpu;
        final Buffer<A> onDevice;
        final IntFunction<A> allocate;
        int size;

        Pair(Buffer<A> onCpu, Buffer<A> onDevice, IntFunction<A> allocate) {
            this.onCpu = onCpu;
            this.onDevice = onDevice;
            this.allocate = allocate;
        }

        @Override
        public void reserve(int length) {
            size = Math.max(size, length);
            onCpu.reserve(length);
            onDevice.reserve(length);
        }

        @Override
        public void clear() {
            onCpu.clear();
            onDevice.clear();
        }

        @Override
        public void write(A source, int length) {
            size = Math.max(size, length);
            onCpu.write(source, length);
            ((DeviceArray<A>) onDevice).write(source, length, true);
        }

        @Override
        public void read(A target, int length) {
            onCpu.read(target, length);
        }

        A contents(Buffer<A> side) {
            A values = allocate.apply(size);
            side.read(values, size);
            return values;
        }

        void catchUp() {
            ((DeviceArray<A>) onDevice).write(contents(onCpu), size, true);
        }
    }

    @Override
    public Buffer<float[]> floats() {
        return new Pair<>(cpu.floats(), device.floats(), float[]::new);
    }

    @Override
    public Buffer<int[]> ints() {
        return new Pair<>(cpu.ints(), device.ints(), int[]::new);
    }

    private static <A> Pair<A> pair(Buffer<A> buffer) {
        return (Pair<A>) buffer;
    }

    private static <A> List<Buffer<A>> onCpu(List<Buffer<A>> buffers) {
        return buffers.stream().map(buffer -> pair(buffer).onCpu).toList();
    }

    private static <A> List<Buffer<A>> onDevice(List<Buffer<A>> buffers) {
        return buffers.stream().map(buffer -> pair(buffer).onDevice).toList();
    }

    @Override
    public Stage stage(Kernel kernel, List<Buffer<float[]>> columns, List<Buffer<int[]>> links) {
        return both(
                cpu.stage(kernel, onCpu(columns), onCpu(links)),
                device.stage(kernel, onDevice(columns), onDevice(links)),
                Stream.<Buffer<?>>concat(columns.stream(), links.stream()).toList(),
                (from, to) -> {
                    for (int i = 0; i < columns.size(); i++)
                        compare(kernel + ", column " + kernel.columns().get(i), columns.get(i));
                    if (from < to) compared.add(kernel);
                });
    }

    @Override
    public Stage reduction(Buffer<float[]> column, int width, boolean largest, Buffer<float[]> totals, int slot) {
        return both(
                cpu.reduction(pair(column).onCpu, width, largest, pair(totals).onCpu, slot),
                device.reduction(pair(column).onDevice, width, largest, pair(totals).onDevice, slot),
                List.of(column, totals),
                (from, to) -> compare("the reduction to slot " + slot, totals));
    }

    /** The device's couples come in any order, so it goes on from the CPU's. */
    @Override
    public Expansion expansion(Buffer<float[]> kept, Side first, Side second) {
        Expansion onCpu = cpu.expansion(pair(kept).onCpu, side(first, p -> p.onCpu), side(second, p -> p.onCpu));
        Expansion onDevice =
                device.expansion(pair(kept).onDevice, side(first, p -> p.onDevice), side(second, p -> p.onDevice));
        int[] runs = {0};
        return (from, to) -> {
            int count = onCpu.run(from, to);
            if (mode == Mode.SAMPLES && ++runs[0] > 2) return count;
            Stream.of(kept, first.groups(), second.groups())
                    .forEach(buffer -> pair(buffer).catchUp());
            assertThat(onDevice.run(from, to)).isEqualTo(count);
            assertThat(couples(first, second, p -> p.onDevice, count))
                    .isEqualTo(couples(first, second, p -> p.onCpu, count));
            pair(first.members()).catchUp();
            pair(second.members()).catchUp();
            return count;
        };
    }

    private static Side side(Side side, Function<Pair<int[]>, Buffer<int[]>> half) {
        return new Side(
                half.apply(pair(side.groups())), half.apply(pair(side.starts())), half.apply(pair(side.members())));
    }

    private static long[] couples(Side first, Side second, Function<Pair<int[]>, Buffer<int[]>> half, int count) {
        int[] a = pair(first.members()).contents(side(first, half).members());
        int[] b = pair(second.members()).contents(side(second, half).members());
        return IntStream.range(0, count)
                .mapToLong(i -> ((long) a[i] << Integer.SIZE) | b[i])
                .sorted()
                .toArray();
    }

    private Stage both(Stage onCpu, Stage onDevice, List<Buffer<?>> buffers, Stage check) {
        Set<List<Integer>> ranges = new HashSet<>();
        int[] runs = {0};
        return (from, to) -> {
            boolean fresh = ranges.add(List.of(from, to));
            runs[0]++;
            boolean powerOfEight = Integer.bitCount(runs[0]) == 1 && Integer.numberOfTrailingZeros(runs[0]) % 3 == 0;
            boolean due = mode == Mode.EVERY_LAUNCH || fresh || powerOfEight;
            if (due && mode == Mode.SAMPLES)
                buffers.forEach(buffer -> pair(buffer).catchUp());
            onCpu.run(from, to);
            if (!due) return;
            onDevice.run(from, to);
            check.run(from, to);
        };
    }

    /** Zeros of either sign count as equal, since OpenCL's fmin and fmax may return either. */
    private static void compare(String after, Buffer<float[]> buffer) {
        Pair<float[]> pair = pair(buffer);
        float[] expected = pair.contents(pair.onCpu);
        float[] actual = pair.contents(pair.onDevice);
        for (int i = 0; i < expected.length; i++) {
            if (Float.compare(expected[i] + 0f, actual[i] + 0f) != 0) {
                throw new AssertionError("After %s: element %d is %s on the device and %s on the CPU"
                        .formatted(after, i, actual[i], expected[i]));
            }
        }
    }

    @Override
    public boolean immediate() {
        return false; // so that gated kernels run with their gates shut too
    }

    @Override
    public int mostCopied() {
        return lean ? 0 : device.mostCopied();
    }

    @Override
    public void finish() {
        device.finish();
    }

    @Override
    public void close() {
        cpu.close();
        device.close();
    }
}
