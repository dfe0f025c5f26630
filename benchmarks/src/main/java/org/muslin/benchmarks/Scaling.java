package org.muslin.benchmarks;

import java.io.IOException;
import java.util.List;
import org.muslin.benchmarks.Sheet.Pattern;
import org.muslin.benchmarks.Sheet.Play;

/** How a frame's cost grows with the mesh, and with contact. */
final class Scaling {
    private static final String SCENE = "Scene";
    private static final String VERTICES = "Vertices";
    private static final String RATIO = "Times the row above";
    /** The swing's fall, in which nothing touches. */
    private static final int FALL = 30;
    /** The largest sheets run for only as many frames as keep vertices times frames under this. */
    private static final int VERTEX_FRAMES = 3_000_000;

    private Scaling() {}

    static void contact(Options options, Figures figures) throws IOException {
        Sheet free = Sheet.swing(options);
        Sheet watched = new Sheet(free.side(), Pattern.GRID, Play.WATCHED_SWING);
        Trial.Result base = row(
                figures, "the swing's fall", options.trial(free.write(options)).frames(FALL));
        row(figures, "with self-contact", options.trial(watched.write(options)).frames(FALL), base);
        for (String scene : options.scenesOr("drape")) {
            String name = Options.label(scene);
            base = row(figures, name + "'s sheet swinging", options.trial(scene).swinging());
            row(figures, name, options.trial(scene), base);
        }
    }

    static void growth(Options options, Figures figures) throws IOException {
        Sheet small = Sheet.of(10_000, options, Pattern.IRREGULAR, Play.SWING);
        Sheet large = Sheet.of(100_000, options, Pattern.IRREGULAR, Play.SWING);
        Trial.Result base = row(figures, small.label(), options.trial(small.write(options)));
        row(figures, large.label(), options.trial(large.write(options)), base);
    }

    static void sizes(Options options, Figures figures) throws IOException {
        for (Play play : List.of(Play.SWING, Play.DRAPE)) {
            for (Pattern pattern : Pattern.values()) {
                for (int vertices = 1000; vertices <= Math.max(1000, options.largest); vertices *= 10) {
                    Sheet sheet = Sheet.of(vertices, options, pattern, play);
                    Trial trial = options.trial(sheet.write(options)).frames(Math.min(FALL, VERTEX_FRAMES / vertices));
                    Figures.Row row = figures.row(SCENE, sheet.label());
                    Trial.Result result = trial.fork();
                    row.put(VERTICES, result.vertices()).put("Frames", trial.mostFrames());
                    result.describe(row, false);
                }
            }
        }
        figures.plot(new Plot(SCENE, VERTICES, Timing.MILLIS));
    }

    static void million(Options options, Figures figures) throws IOException {
        for (Pattern pattern : Pattern.values()) {
            Sheet sheet = Sheet.of(1_000_000, options, pattern, Play.WATCHED_SWING);
            Figures.Row row = figures.row(SCENE, sheet.label());
            Trial trial = new Trial(
                    sheet.write(options), Trial.Variant.AS_WRITTEN, options.device, options.threads, 1, 0, true);
            try {
                Trial.Result result = trial.fork("-Xmx4g");
                row.put(VERTICES, result.vertices())
                        .put("Loading (s)", result.loadMillis() / 1000)
                        .put("Check and set-up (s)", result.setUpMillis() / 1000)
                        .put("First frame (s)", result.firstMillis() / 1000)
                        .put("Heap in use (MB)", result.megabytes())
                        .put("Healthy", result.healthy());
            } catch (IOException failure) {
                figures.remark("The " + sheet.label() + " failed: " + failure.getMessage());
            }
        }
    }

    private static Trial.Result row(Figures figures, String label, Trial trial, Trial.Result... base)
            throws IOException {
        Figures.Row row = figures.row(SCENE, label);
        Trial.Result result = trial.fork();
        result.describe(row.put(VERTICES, result.vertices()), false);
        for (Trial.Result above : base)
            row.put(RATIO, result.timing().millis() / above.timing().millis());
        return result;
    }
}
