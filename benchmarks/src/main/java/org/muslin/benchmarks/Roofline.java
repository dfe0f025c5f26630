package org.muslin.benchmarks;

import java.io.IOException;
import java.io.Serializable;
import java.util.Comparator;
import org.muslin.backend.Processor;
import org.muslin.cpu.CpuProcessor;
import org.muslin.scene.Scene;
import org.muslin.step.Engine;

/** Where a scene's time goes, and how near each hot stage comes to the processor's limits. */
final class Roofline {
    /** The share of a frame under which a stage is not listed. */
    private static final double HOT = 0.015;

    private record Stage(String name, double millis, double operations, double bytes) implements Serializable {}

    @SuppressWarnings("ArrayRecordComponent")
    private record Profile(Stage[] stages, double millis, int frames, long footprint) implements Serializable {}

    private Roofline() {}

    static void measure(Options options, Figures figures) throws IOException {
        for (String scene : options.scenesOr("swing")) {
            Trial trial = options.trial(scene);
            Profile profile = Fork.call(() -> profile(trial));
            // An OpenCL device has other limits, and its buffers are not on the heap.
            Limits.Rates limits = trial.device().equals("cpu")
                    ? Fork.call(() -> Limits.measure(trial.threads(), profile.footprint))
                    : new Limits.Rates(Double.NaN, Double.NaN);
            double cool = 0;
            double host = profile.millis;
            for (Stage stage : profile.stages) {
                host -= stage.millis;
                if (stage.millis < HOT * profile.millis) {
                    cool += stage.millis;
                    continue;
                }
                double operations = 1000 * stage.operations / stage.millis;
                double bytes = 1000 * stage.bytes / stage.millis;
                row(figures, scene, stage.name, stage.millis, profile)
                        .put("Gop/s", operations / 1e9)
                        .put("Of the limit (%)", 100 * operations / limits.operations())
                        .put("GB/s", bytes / 1e9)
                        .put("Of memory's (%)", 100 * bytes / limits.bytes());
            }
            row(figures, scene, "other stages", cool, profile);
            row(figures, scene, "host code", host, profile);
            if (Double.isNaN(limits.operations())) continue;
            figures.remark("For " + Options.label(scene) + " the limits were " + Figures.text(limits.operations() / 1e9)
                    + " Gop/s, and " + Figures.text(limits.bytes() / 1e9) + " GB/s over its "
                    + Figures.text(profile.footprint / 1e6) + " MB.");
        }
    }

    private static Figures.Row row(Figures figures, String scene, String stage, double millis, Profile profile) {
        return figures.row("Stage", stage)
                .put("Scene", Options.label(scene))
                .put(Timing.MILLIS, millis / profile.frames)
                .put("Share (%)", 100 * millis / profile.millis);
    }

    /** A run repeats bit for bit, so the timed run does exactly the work that the first one counted. */
    private static Profile profile(Trial trial) {
        Scene scene = trial.load();
        int frames = trial.frames(scene);
        Processor processor =
                trial.device().startsWith("opencl") ? Target.parse(trial.device()) : new CpuProcessor(trial.threads());
        StageClock clock = new StageClock(processor.open());
        try (Engine engine = new Engine(scene, Target.opened(processor, clock.backend()))) {
            long start = System.nanoTime();
            clock.counting = true;
            do {
                play(engine, scene, frames);
                clock.counting = false;
                engine.reset();
            } while (Timing.millisSince(start) < 1000 * trial.warmUp());
            clock.accounts.values().forEach(account -> account.millis = 0);
            double millis = play(engine, scene, frames);
            Stage[] stages = clock.accounts.entrySet().stream()
                    .map(e -> new Stage(e.getKey(), e.getValue().millis, e.getValue().operations, e.getValue().bytes))
                    .sorted(Comparator.comparingDouble(Stage::millis).reversed())
                    .toArray(Stage[]::new);
            System.gc();
            long footprint =
                    Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
            return new Profile(stages, millis, frames, footprint);
        }
    }

    private static double play(Engine engine, Scene scene, int frames) {
        long start = System.nanoTime();
        for (int frame = 1; frame <= frames; frame++) engine.advanceTo(frame / scene.frameRate());
        return Timing.millisSince(start);
    }
}
