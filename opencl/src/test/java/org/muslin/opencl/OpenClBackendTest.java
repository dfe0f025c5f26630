package org.muslin.opencl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.ServiceLoader;
import org.jocl.CL;
import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.muslin.backend.Backend;
import org.muslin.backend.Backend.Buffer;
import org.muslin.backend.DeviceException;
import org.muslin.backend.Kernel;
import org.muslin.backend.Processor;
import org.muslin.backend.ProcessorProvider;
import org.muslin.backend.Tiles;

class OpenClBackendTest {
    private static final int WIDTH = 3;

    /** Sums, then maxima, of a column, between two slots that must keep their value of 7. */
    static float[] reduce(Processor processor, float[] values, int rows) {
        try (Backend backend = processor.open()) {
            Buffer<float[]> column = backend.floats();
            column.write(values, values.length);
            float[] result = new float[2 * WIDTH + 2];
            Arrays.fill(result, 7);
            Buffer<float[]> totals = backend.floats();
            totals.write(result, result.length);
            backend.reduction(column, WIDTH, false, totals, 1).run(0, rows);
            backend.reduction(column, WIDTH, true, totals, 1 + WIDTH).run(0, rows);
            totals.read(result, result.length);
            return result;
        }
    }

    /** Of such different sizes that the order of a sum shows in it. The last tile's spare rows are filled too. */
    static float[] noise(int rows) {
        Random random = new Random(rows);
        float[] values = new float[Math.max(1, Tiles.count(rows)) * Tiles.SIZE * WIDTH];
        for (int i = 0; i < values.length; i++)
            values[i] = (float) Math.scalb(random.nextGaussian(), random.nextInt(12));
        return values;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 63, 65, 4096, 4097, 21_001, 50_000})
    void reductionsGiveTheCpusBitsAtAnyGroupSize(int rows) {
        assertThat(reduce(Rig.device(), noise(rows), rows)).isEqualTo(reduce(Rig.CPU, noise(rows), rows));
        for (int size : new int[] {32, 256}) {
            assertThat(reduce(Rig.device().withGroupSize(size), noise(rows), rows))
                    .isEqualTo(reduce(Rig.CPU, noise(rows), rows));
        }
    }

    @Test
    void aReductionOfNothingWritesZeros() {
        assertThat(reduce(Rig.device(), noise(0), 0)).containsExactly(7, 0, 0, 0, 0, 0, 0, 7);
    }

    @Test
    void aMaximumKeepsWhatIsNotANumber() {
        float[] values = noise(5000);
        values[5] = Float.NaN;
        assertThat(reduce(Rig.device(), values, 5000)[1 + WIDTH]).isNaN();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, Script.WORDS - 5, Script.WORDS - 4, 890, 100_000})
    void aWriteReplacesOnlyTheFirstElementsAndLetsGoOfItsArray(int length) {
        try (Backend backend = Rig.device().open()) {
            Buffer<int[]> buffer = backend.ints();
            buffer.reserve(length + 5);
            int[] source = new Random(length).ints(length + 5).toArray();
            int[] expected = Arrays.copyOf(Arrays.copyOf(source, length), length + 5);
            buffer.write(source, length);
            Arrays.fill(source, -1);
            buffer.read(source, source.length);
            assertThat(source).isEqualTo(expected);
        }
    }

    @Test
    void aBufferKeepsItsContentsUntilItGrowsOrIsCleared() {
        try (Backend backend = Rig.device().open()) {
            Buffer<float[]> buffer = backend.floats();
            float[] seen = new float[2];
            buffer.write(new float[] {1, 2}, 2);
            buffer.reserve(2);
            buffer.read(seen, 2);
            assertThat(seen).containsExactly(1, 2);
            buffer.reserve(3);
            buffer.read(seen, 2);
            assertThat(seen).containsExactly(0, 0);
            buffer.write(new float[] {3, 4}, 2);
            buffer.clear();
            buffer.read(seen, 2);
            assertThat(seen).containsExactly(0, 0);
        }
    }

    @Test
    void aSmallWriteDoesNotWaitAndAReadDoes() {
        try (OpenClBackend backend = Rig.device().open()) {
            Buffer<float[]> buffer = backend.floats();
            buffer.reserve(30);
            Traffic before = backend.traffic();
            buffer.write(new float[30], 30);
            assertThat(backend.traffic().since(before)).isEqualTo(new Traffic(1, 0, 120));
            buffer.read(new float[10], 10);
            assertThat(backend.traffic().since(before)).isEqualTo(new Traffic(1, 1, 160));
        }
    }

    @Test
    void aRunOfSmallStagesAndWritesIsOneLaunchInTheirOrder() {
        try (OpenClBackend backend = Rig.device().open()) {
            Buffer<float[]> column = tile(backend.floats(), 1);
            Buffer<float[]> totals = tile(backend.floats(), 1);
            Backend.Stage first = backend.reduction(column, 1, false, totals, 0);
            Backend.Stage second = backend.reduction(column, 1, true, totals, 1);
            first.run(0, 1);
            Traffic before = backend.traffic();
            column.write(new float[] {1, 2, 3}, 3);
            first.run(0, 3);
            column.write(new float[] {7}, 1);
            second.run(0, 3);
            float[] seen = new float[2];
            totals.read(seen, 2);
            assertThat(seen).containsExactly(6, 7);
            assertThat(backend.traffic().since(before).launches()).isOne();
        }
    }

    @Test
    void largeWritesInARowWaitOnceAndKeepTheirOrder() {
        try (OpenClBackend backend = Rig.device().open()) {
            Buffer<int[]> one = backend.ints();
            Buffer<int[]> other = backend.ints();
            int[] values = new Random(1).ints(5000).toArray();
            one.reserve(values.length);
            other.reserve(values.length);
            Traffic before = backend.traffic();
            one.write(new int[] {1}, 1);
            one.write(values, values.length);
            other.write(values, values.length);
            other.write(new int[] {2}, 1);
            assertThat(backend.traffic().since(before).waits()).isOne();
            int[] seen = new int[values.length];
            one.read(seen, seen.length);
            assertThat(seen).isEqualTo(values);
            other.read(seen, seen.length);
            values[0] = 2;
            assertThat(seen).isEqualTo(values);
        }
    }

    @Test
    void launchesAndTransfersAllocateNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (OpenClBackend backend = Rig.device().open()) {
            // Any kernel can run on zeros: every link points at row 0, and no row has entries.
            Kernel kernel = Kernel.values()[0];
            Backend.Stage stage = backend.stage(
                    kernel,
                    kernel.columns().stream()
                            .map(column -> tile(backend.floats(), column.width()))
                            .toList(),
                    kernel.links().stream().map(link -> tile(backend.ints(), 1)).toList());
            Buffer<float[]> column = tile(backend.floats(), 1);
            Backend.Stage sum = backend.reduction(column, 1, false, tile(backend.floats(), 1), 0);
            float[] values = new float[Tiles.SIZE];
            // The JVM allocates the first time that it takes a path.
            long least = Long.MAX_VALUE;
            for (int round = 0; round < 5; round++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                for (int rows = 1; rows <= Tiles.SIZE; rows++) {
                    column.write(values, rows);
                    stage.run(0, rows);
                    sum.run(0, rows);
                    column.read(values, rows);
                }
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
            assertThat(least).isZero();
        }
    }

    private static <A> Buffer<A> tile(Buffer<A> buffer, int width) {
        buffer.reserve(Tiles.SIZE * width);
        return buffer;
    }

    @Test
    void closingReleasesTheQueueAndEveryBuffer() throws InterruptedException {
        OpenClProcessor device = Rig.device();
        Program program = Program.build(device.hardware(), Program.source(Shape.GPU));
        int before = references(program);
        Backend backend = new OpenClBackend(program, new Shape(1, 1, 1));
        Buffer<float[]> buffer = backend.floats();
        buffer.reserve(10);
        buffer.reserve(1000);
        if (!device.gpu()) assertThat(references(program)).isGreaterThan(before);
        backend.close();
        backend.close();
        // The driver's threads may let go of the last command a little after it has finished.
        for (int i = 0; i < 500 && references(program) > before; i++) Thread.sleep(10);
        assertThat(references(program)).isEqualTo(before);
        assertThatThrownBy(() -> buffer.read(new float[1], 1)).hasMessageContaining("closed");
    }

    /** In PoCL, each queue and buffer holds one to its context. */
    private static int references(Program program) {
        int[] count = new int[1];
        CL.clGetContextInfo(program.context(), CL.CL_CONTEXT_REFERENCE_COUNT, Sizeof.cl_int, Pointer.to(count), null);
        return count[0];
    }

    @Test
    void theKernelsAreBuiltOnceForEachDevice() {
        assertThat(Program.of(Rig.device().hardware(), Shape.GPU))
                .isSameAs(Program.of(Rig.device().hardware(), Shape.GPU));
    }

    @Test
    void aFailedBuildNamesItsFirstError() {
        Hardware hardware = Rig.device().hardware();
        String source = "kernel void Broken(global float* x) {\n x[0] = firstMistake;\n x[1] = secondMistake;\n}";
        assertThatThrownBy(() -> Program.build(hardware, source))
                .isInstanceOf(DeviceException.class)
                .hasMessageContainingAll(hardware.name(), "firstMistake")
                .hasMessageNotContainingAny("secondMistake", "\n");
    }

    @Test
    void exhaustedMemorySaysWhatWasNeeded() {
        try (CommandQueue queue =
                new CommandQueue(Program.of(Rig.device().hardware(), Shape.GPU), new Shape(1, 1, 1))) {
            assertThatThrownBy(() -> queue.allocate(5_000_000_000_000L))
                    .isInstanceOf(DeviceException.class)
                    .hasMessageContainingAll("out of memory", "5000000.0 MB");
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withoutAPlatformTheServiceOffersNoDevice(@TempDir Path folder) throws Exception {
        String empty = Files.createDirectory(folder.resolve("vendors")).toString();
        assertThat(Rig.java(folder, Map.of("OCL_ICD_VENDORS", empty), Census.class))
                .contains("devices: []");
    }

    static final class Census {
        public static void main(String[] arguments) {
            System.out.println("devices: "
                    + ServiceLoader.load(ProcessorProvider.class)
                            .findFirst()
                            .orElseThrow()
                            .processors());
        }
    }
}
