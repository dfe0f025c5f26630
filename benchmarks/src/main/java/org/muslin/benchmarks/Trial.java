package org.muslin.benchmarks;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.muslin.Device;
import org.muslin.Simulation;
import org.muslin.file.SceneFile;
import org.muslin.file.Scenes;
import org.muslin.input.InputException;
import org.muslin.mesh.Geometry;
import org.muslin.scene.Cloth;
import org.muslin.scene.Pin;
import org.muslin.scene.Scene;

/**
 * Muslin's run of a scene through the public API: a warm-up, a reset, and then the timed frames, each with its
 * positions read. The first cloth is the one that is judged.
 *
 * @param warmUp in s
 * @param cold whether to finish the first run, however long it takes, and time that too
 */
record Trial(String scene, Variant variant, String device, int threads, int mostFrames, double warmUp, boolean cold)
        implements Fork.Job<Trial.Result> {
    enum Variant {
        AS_WRITTEN,
        /** The first cloth alone, without contact, hanging from the two corners of its lowest x. */
        SWINGING
    }

    /** The first run's time is NaN if it was cut short. Steps and cycles are a frame's. */
    record Result(
            Timing timing,
            int vertices,
            boolean healthy,
            double firstMillis,
            double steps,
            double cycles,
            double loadMillis,
            double setUpMillis,
            double megabytes)
            implements Serializable {
        Figures.Row describe(Figures.Row row, boolean swing) {
            return timing.describe(row, swing)
                    .put("Healthy", healthy)
                    .put("Steps a frame", steps)
                    .put("Cycles a frame", cycles);
        }
    }

    Trial frames(int most) {
        return new Trial(scene, variant, device, threads, Math.min(mostFrames, most), warmUp, cold);
    }

    Trial on(String other) {
        return new Trial(scene, variant, other, threads, mostFrames, warmUp, cold);
    }

    Trial swinging() {
        return new Trial(scene, Variant.SWINGING, device, threads, mostFrames, warmUp, cold);
    }

    Trial alsoCold() {
        return new Trial(scene, variant, device, threads, mostFrames, warmUp, true);
    }

    Result fork(String... jvmOptions) throws IOException {
        return Fork.call(this, jvmOptions);
    }

    static Scene read(String scene) {
        return Scenes.names().contains(scene) ? Scenes.load(scene) : SceneFile.read(Path.of(scene));
    }

    Scene load() {
        Scene loaded = read(scene);
        if (loaded.cloths().isEmpty()) throw new InputException(scene + " has no cloth to time.");
        if (variant == Variant.AS_WRITTEN) return loaded;
        Cloth cloth = loaded.cloths().get(0);
        double[] xyz = cloth.startPositions();
        return Scene.empty()
                .duration(loaded.duration().orElseThrow())
                .frameRate(loaded.frameRate())
                .air(loaded.air())
                .add(cloth.selfContact(false).pin(Pin.vertices(corner(xyz, 1), corner(xyz, -1))));
    }

    private static int corner(double[] xyz, int side) {
        return IntStream.range(0, xyz.length / 3)
                .boxed()
                .min(Comparator.comparingDouble(v -> Geometry.point(xyz, v).dot(1, side, 0)))
                .orElseThrow();
    }

    int frames(Scene loaded) {
        return (int)
                Math.min(mostFrames, Math.max(1, Math.round(loaded.duration().orElseThrow() * loaded.frameRate())));
    }

    Simulation open(Scene loaded) {
        return Simulation.of(loaded, Device.parse(device).withThreads(threads));
    }

    @Override
    public Result run() {
        long start = System.nanoTime();
        Scene loaded = load();
        double load = Timing.millisSince(start);
        int frames = frames(loaded);
        start = System.nanoTime();
        try (Simulation simulation = open(loaded)) {
            double setUp = Timing.millisSince(start);
            double first = warmUp > 0 ? warm(simulation, frames) : Double.NaN;
            Timing timing = play(simulation, frames, verdict -> true);
            boolean healthy = simulation.health().messages().isEmpty();
            Simulation.Work work = simulation.work();
            System.gc();
            return new Result(
                    timing,
                    loaded.cloths().stream()
                            .mapToInt(c -> c.mesh().vertexCount())
                            .sum(),
                    healthy,
                    warmUp > 0 ? first : timing.millis(),
                    (double) work.steps() / frames,
                    (double) work.cycles() / frames,
                    load,
                    setUp,
                    (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) / 1e6);
        }
    }

    /** Returns the first run's time for a frame. */
    double warm(Simulation simulation, int frames) {
        long start = System.nanoTime();
        Predicate<Judge.Verdict> warming = verdict -> Timing.millisSince(start) < 1000 * warmUp;
        double first =
                play(simulation, frames, cold ? verdict -> true : warming).millis();
        boolean whole = simulation.frame() == frames;
        for (simulation.reset(); Timing.millisSince(start) < 1000 * warmUp; simulation.reset()) {
            play(simulation, frames, warming);
        }
        return whole ? first : Double.NaN;
    }

    /** Steps to a frame, or until it is not worth going on. */
    static Timing play(Simulation simulation, int frames, Predicate<Judge.Verdict> worthwhile) {
        List<Cloth> cloths = simulation.scene().cloths();
        Judge judge = new Judge(cloths.get(0));
        double[][] positions = cloths.stream()
                .map(cloth -> new double[3 * cloth.mesh().vertexCount()])
                .toArray(double[][]::new);
        double millis = 0;
        do {
            long start = System.nanoTime();
            simulation.step();
            for (int i = 0; i < positions.length; i++)
                simulation.cloth(cloths.get(i).name()).positions(positions[i]);
            millis += Timing.millisSince(start);
            judge.see(simulation.frame(), positions[0]);
        } while (simulation.frame() < frames && worthwhile.test(judge.verdict()));
        return new Timing(
                simulation.deviceName(), millis / simulation.frame(), judge.verdict(), simulation.crossedPairs());
    }
}
