package org.muslin.step;

import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.muslin.backend.Backend;
import org.muslin.backend.Total;
import org.muslin.benchmarks.Target;
import org.muslin.mesh.Mesh;
import org.muslin.model.Model;
import org.muslin.scene.Cloth;
import org.muslin.scene.Pin;
import org.muslin.scene.Scene;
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

/** One VBD sweep, over every vertex and director of a wavy sheet that is flung against its pinned edge. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 5, time = 2)
@Measurement(iterations = 5, time = 2)
@Fork(
        value = 1,
        jvmArgsPrepend = {"--add-modules=jdk.incubator.vector", "--enable-native-access=ALL-UNNAMED"})
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up
public class SweepBenchmark {
    @Param({"scalar-1", "scalar-2", "vector-1", "vector-2", "opencl"})
    public String target;

    /** Vertices along each side. */
    @Param("128")
    public int side;

    private Backend backend;
    private Step step;

    @Setup
    public void open() {
        Mesh flat = Mesh.grid(1, 1, side, side);
        double[] xyz = flat.positions().clone();
        for (int i = 0; i < xyz.length; i += 3) xyz[i + 2] = 0.02 * Math.sin(17 * xyz[i] + 11 * xyz[i + 1]);
        Cloth sheet = Cloth.of("sheet", Mesh.of(xyz, flat.triangles()))
                .velocity(0.1, 0.2, -0.5)
                .pin(Pin.vertices(IntStream.range(0, side).toArray()));
        backend = Target.parse(target).open();
        step = new Step(new Model(Scene.empty().add(sheet)), backend);
        step.reset();
        step.pose(1.0 / 240, false, true);
    }

    @Benchmark
    public void sweep() {
        step.sweeps.run(1);
        backend.finish();
    }

    /** A time means nothing unless the sheet was deformed and stayed finite. */
    @TearDown
    public void close() {
        step.measure();
        double energy = step.dials.get(Total.ELASTIC);
        backend.close();
        if (!Double.isFinite(energy) || energy <= 0)
            throw new IllegalStateException("The sheet's elastic energy is " + energy);
    }
}
