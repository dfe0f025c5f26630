package org.muslin.cpu;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.muslin.backend.Backend;
import org.muslin.backend.Backend.Buffer;
import org.muslin.backend.Tiles;
import org.muslin.cpu.CpuProcessor.Code;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Body;
import org.muslin.scene.Cloth;
import org.muslin.scene.Pin;
import org.muslin.scene.Scene;
import org.muslin.step.Engine;

class CpuBackendTest {
    private static final double SPEED = 0.3;
    private static final double LANDED = 0.015;

    /** A sheet that hangs from a corner and strikes a ball at once. */
    private static Scene landing(int columns, int rows) {
        Cloth sheet = Cloth.of("sheet", Mesh.grid(0.01 * columns, 0.01 * rows, columns, rows))
                .velocity(0, 0, -SPEED)
                .pin(Pin.vertices(0));
        return Scene.empty().add(sheet).add(Body.sphere("ball", 0.3).position(0.001, 0.002, -0.301));
    }

    private static double[] landed(Scene scene, int threads, Code code) {
        try (Engine engine = new Engine(scene, new CpuProcessor(threads, code))) {
            engine.advanceTo(LANDED);
            int count = scene.cloths().get(0).mesh().vertexCount();
            double[] xyz = new double[3 * count];
            engine.positions(0, xyz);
            assertThat(IntStream.range(0, count).allMatch(v -> Double.isFinite(xyz[3 * v + 2])))
                    .isTrue();
            assertThat(xyz[3 * (count / 2) + 2])
                    .as("the middle, held up by the ball")
                    .isBetween(-SPEED * LANDED / 2, 0.0);
            return xyz;
        }
    }

    @Test
    void oneTwoAndThreeThreadsGiveTheSameBits() {
        Scene scene = landing(45, 37);
        double[] alone = landed(scene, 1, Code.SCALAR);
        assertThat(landed(scene, 2, Code.SCALAR)).isEqualTo(alone);
        assertThat(landed(scene, 3, Code.FASTEST)).isEqualTo(alone);
    }

    @Test
    void vectorCodeGivesTheBitsOfScalarCode() {
        Scene scene = landing(11, 9);
        assertThat(landed(scene, 1, Code.VECTOR)).isEqualTo(landed(scene, 1, Code.SCALAR));
    }

    @Test
    void aLongSumIsTheSameOnAnyNumberOfThreads() {
        int rows = 9 * Backend.BLOCK * Tiles.SIZE + 77;
        Random random = new Random(1);
        float[] values = new float[Tiles.count(rows) * Tiles.SIZE];
        for (int i = 0; i < values.length; i++) values[i] = random.nextFloat();
        double[] sums = IntStream.rangeClosed(1, 3)
                .mapToDouble(threads -> sum(values, rows, threads))
                .toArray();
        double exact = IntStream.range(0, rows).mapToDouble(i -> values[i]).sum();
        assertThat(sums).containsOnly(sums[0]);
        assertThat(sums[0] / exact).isBetween(1 - 1e-6, 1 + 1e-6);
    }

    private static float sum(float[] values, int rows, int threads) {
        try (Backend backend = new CpuProcessor(threads).open()) {
            Buffer<float[]> column = backend.floats();
            column.write(values, values.length);
            Buffer<float[]> totals = backend.floats();
            totals.reserve(1);
            backend.reduction(column, 1, false, totals, 0).run(0, rows);
            float[] total = new float[1];
            totals.read(total, 1);
            return total[0];
        }
    }

    /** Lists may still grow now and then, and the JVM allocates the first time that it takes a path. */
    @Test
    void mostFramesOfAWarmedUpSimulationAllocateNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (Engine engine = new Engine(landing(15, 13), new CpuProcessor(2, Code.SCALAR))) {
            engine.advanceTo(0.1);
            long[] allocated = new long[9];
            for (int frame = 0; frame < allocated.length; frame++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                engine.advanceTo(engine.time() + 1.0 / 60);
                allocated[frame] = threads.getCurrentThreadAllocatedBytes() - before;
            }
            assertThat(engine.steps()).isGreaterThan(allocated.length);
            Arrays.sort(allocated);
            assertThat(allocated).startsWith(0, 0, 0, 0, 0, 0);
        }
    }
}
