package org.muslin.benchmarks;

import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.muslin.backend.Backend;
import org.muslin.backend.Backend.Buffer;
import org.muslin.backend.Column;
import org.muslin.backend.Domain;
import org.muslin.backend.Kernel;
import org.muslin.backend.Link;
import org.muslin.backend.Tiles;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * One launch of each kernel in the catalogue, and a reduction. A kernel is straight-line code, so its time does not
 * depend on its numbers, and these are made up: every row has a few entries, and every link points at a row nearby.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(
        value = 1,
        jvmArgsPrepend = {"--add-modules=jdk.incubator.vector", "--enable-native-access=ALL-UNNAMED"})
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up
public class StageBenchmark {
    private static final int ENTRIES = 4;
    /** In rows: about how far a mesh's neighbours are along its curve. */
    private static final int NEARBY = 128;

    /** An open backend. */
    @State(Scope.Thread)
    public static class Device {
        @Param({"scalar-1", "vector-1", "vector-2", "opencl"})
        public String target;

        @Param("16384")
        public int rows;

        Backend backend;

        @Setup
        public void open() {
            backend = Target.parse(target).open();
        }

        @TearDown
        public void close() {
            backend.close();
        }

        int length(Domain domain, int width) {
            return Tiles.length(domain, Tiles.count(rows) * Tiles.SIZE * ENTRIES, width);
        }

        Buffer<float[]> column(Column column) {
            float[] values = new float[length(column.domain(), column.width())];
            Random random = new Random(column.ordinal());
            // The totals stay zero, which leaves every gate open.
            for (int i = 0; i < values.length && column != Column.TOTALS; i++) {
                values[i] = column.name().endsWith("_COUNT") ? ENTRIES : random.nextFloat(1, 2);
            }
            Buffer<float[]> buffer = backend.floats();
            buffer.write(values, values.length);
            return buffer;
        }

        Buffer<int[]> link(Link link, Domain own) {
            int[] targets = new int[length(link.domain(), 1)];
            int perRow = link.domain() == own ? 1 : ENTRIES;
            Random random = new Random(link.ordinal());
            Arrays.setAll(
                    targets,
                    i -> link.name().endsWith("_START") ? i * ENTRIES : (i / perRow + random.nextInt(NEARBY)) % rows);
            Buffer<int[]> buffer = backend.ints();
            buffer.write(targets, targets.length);
            return buffer;
        }
    }

    /** A kernel on its buffers. */
    @State(Scope.Thread)
    public static class Launch {
        @Param
        public Kernel kernel;

        Backend.Stage stage;

        @Setup
        public void bind(Device device) {
            stage = device.backend.stage(
                    kernel,
                    kernel.columns().stream().map(device::column).toList(),
                    kernel.links().stream()
                            .map(link -> device.link(link, kernel.domain()))
                            .toList());
        }
    }

    /** The sum of one number a row. */
    @State(Scope.Thread)
    public static class Sum {
        Backend.Stage stage;

        @Setup
        public void bind(Device device) {
            stage = device.backend.reduction(device.column(Column.MASS), 1, false, device.column(Column.TOTALS), 0);
        }
    }

    @Benchmark
    public void kernel(Device device, Launch launch) {
        launch.stage.run(0, launch.kernel.domain() == Domain.UNIFORM ? 1 : device.rows);
        device.backend.finish();
    }

    @Benchmark
    public void reduction(Device device, Sum sum) {
        sum.stage.run(0, device.rows);
        device.backend.finish();
    }
}
