package org.muslin.benchmarks;

import java.util.concurrent.TimeUnit;
import org.muslin.backend.Backend;
import org.muslin.backend.Processor;
import org.muslin.file.Scenes;
import org.muslin.opencl.OpenClBackend;
import org.muslin.opencl.Traffic;
import org.muslin.scene.Scene;
import org.muslin.step.Engine;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * A whole frame of a built-in scene, with its positions read back. Frames differ in cost, so every call runs the same
 * ones from the start, and the score is their mean.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 5)
@Measurement(iterations = 3, time = 5)
@Fork(
        value = 1,
        jvmArgsPrepend = {"--add-modules=jdk.incubator.vector", "--enable-native-access=ALL-UNNAMED"})
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up
public class FrameBenchmark {
    private static final int FRAMES = 15;

    @Param({"fastest-1", "fastest-2", "opencl"})
    public String target;

    @Param("drape")
    public String scene;

    private Scene loaded;
    private Backend backend;
    private Engine engine;
    private double[][] positions;

    /** What a frame asks of an OpenCL device; zero on the CPU. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class PerFrame {
        public double launches;
        public double waits;
        public double bytes;
        private double frames = FRAMES;

        /** JMH adds up a counter's iterations, so each gives its share of the mean. */
        @Setup
        public void count(BenchmarkParams run) {
            frames = (double) FRAMES * run.getMeasurement().getCount() * Math.max(1, run.getForks());
        }

        void set(Traffic traffic) {
            launches = traffic.launches() / frames;
            waits = traffic.waits() / frames;
            bytes = traffic.bytes() / frames;
        }
    }

    /** Hands the engine a backend that is already open, so that its counts can be read. */
    private record Opened(String id, String name, boolean gpu, Backend open) implements Processor {}

    @Setup
    public void open() {
        loaded = Scenes.load(scene);
        Processor processor = Target.parse(target);
        backend = processor.open();
        engine = new Engine(loaded, new Opened(processor.id(), processor.name(), processor.gpu(), backend));
        positions = loaded.cloths().stream()
                .map(cloth -> new double[3 * cloth.mesh().vertexCount()])
                .toArray(double[][]::new);
    }

    @Setup(Level.Invocation)
    public void rewind() {
        engine.reset();
        backend.finish();
    }

    @Benchmark
    @OperationsPerInvocation(FRAMES)
    public void frame(PerFrame counts) {
        Traffic before = traffic();
        for (int frame = 1; frame <= FRAMES; frame++) {
            engine.advanceTo(frame / loaded.frameRate());
            for (int cloth = 0; cloth < positions.length; cloth++) engine.positions(cloth, positions[cloth]);
        }
        counts.set(traffic().since(before));
    }

    private Traffic traffic() {
        return backend instanceof OpenClBackend device ? device.traffic() : new Traffic(0, 0, 0);
    }

    /** A time means nothing unless the run was healthy. */
    @TearDown
    public void close() {
        engine.close();
        if (!engine.problems().isEmpty())
            throw new IllegalStateException(engine.problems().get(0).message());
    }
}
