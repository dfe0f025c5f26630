package org.muslin.benchmarks;

import java.io.IOException;

/** Muslin beside other engines, on the same mesh and judged alike. */
final class Peers {
    private static final String ENGINE = "Engine";

    private Peers() {}

    static void swing(Options options, Figures figures) throws IOException {
        Trial trial = options.trial(Sheet.swing(options).write(options));
        Trial.Result muslin = muslin(figures, "Muslin", trial, true);
        peer(figures, "Blender", muslin, true, () -> Blender.run(options, trial, Blender.SWING));
        peer(figures, "Bullet", muslin, true, () -> Fork.call(() -> Bullet.run(trial)));
        figures.plot(new Plot(ENGINE, Timing.MILLIS, "Strain (%)"));
    }

    static void scenes(Options options, Figures figures) throws IOException {
        for (String scene : options.scenesOr("drape")) {
            Trial trial = options.trial(scene);
            String name = ", " + Options.label(scene);
            Trial.Result muslin = muslin(figures, "Muslin" + name, trial, false);
            peer(figures, "Blender" + name, muslin, false, () -> Blender.run(options, trial, Blender.CONTACT));
        }
    }

    private static Trial.Result muslin(Figures figures, String label, Trial trial, boolean swing) throws IOException {
        Figures.Row row = figures.row(ENGINE, label);
        Trial.Result result = trial.alsoCold().fork();
        result.timing()
                .describe(row, swing)
                .put("Healthy", result.healthy())
                .put("First run (ms)", result.firstMillis());
        figures.remark("Muslin ran on " + result.timing().engine() + ".");
        return result;
    }

    private static void peer(Figures figures, String label, Trial.Result muslin, boolean swing, Fork.Job<Timing> job) {
        Figures.Row row = figures.row(ENGINE, label);
        try {
            Timing timing = job.run();
            timing.describe(row, swing)
                    .put("Times Muslin's", timing.millis() / muslin.timing().millis())
                    .put("Times its first run", timing.millis() / muslin.firstMillis());
            figures.remark(timing.engine() + ".");
        } catch (IOException failure) {
            figures.remark(label + " did not run: " + failure.getMessage() + ".");
        }
    }
}
