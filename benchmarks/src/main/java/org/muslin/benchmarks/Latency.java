package org.muslin.benchmarks;

import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.muslin.ClothObject;
import org.muslin.Simulation;
import org.muslin.check.Check;
import org.muslin.opencl.OpenClProvider;
import org.muslin.scene.Scene;

/** Everything but stepping that users wait for. */
final class Latency {
    private static final int REPEATS = 5;
    private static final int EXPORTED_FRAMES = 30;
    private static final List<String> EXPORTS = List.of("pc2", "obj", "glb", "png", "mp4");

    private final Options options;
    private final Figures figures;

    private Latency(Options options, Figures figures) {
        this.options = options;
        this.figures = figures;
    }

    static void measure(Options options, Figures figures) throws IOException {
        Latency latency = new Latency(options, figures);
        latency.startUp();
        Sheet sheet = Sheet.of(100_000, options, Sheet.Pattern.IRREGULAR, Sheet.Play.WATCHED_SWING);
        Trial trial = options.trial(sheet.write(options));
        Fork.call(() -> library(trial)).forEach((what, millis) -> latency.row(what, sheet.side(), millis));
        latency.exports();
        latency.kernels();
    }

    static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    private void row(String what, int side, double millis) {
        figures.row("What", what).put("Vertices", side * side).put("ms", millis);
    }

    /** A sheet's scene, cut to some frames. */
    private String shortScene(Sheet sheet, int frames) throws IOException {
        String text = Files.readString(Path.of(sheet.write(options)));
        return Files.writeString(
                        options.out.resolve("scenes/short.yaml"),
                        text.replaceFirst("duration: .*", "duration: " + frames / 60.0))
                .toString();
    }

    /** Runs {@code muslin run}, and returns the ms from its start until it wrote its summary. */
    private double run(String scene, Map<String, String> environment, String... more) throws IOException {
        Path folder = Files.createTempDirectory("muslin-run");
        String[] arguments = Stream.concat(Stream.of("run", scene, "--out", folder.toString()), Stream.of(more))
                .toArray(String[]::new);
        ProcessBuilder command = Fork.java(List.of(), org.muslin.cli.Main.class, arguments);
        command.environment().putAll(environment);
        try {
            Instant start = Instant.now();
            Fork.output(command);
            Instant end =
                    Files.getLastModifiedTime(folder.resolve("summary.json")).toInstant();
            return Duration.between(start, end).toNanos() / 1e6;
        } finally {
            delete(folder);
        }
    }

    private static void delete(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            try (Stream<Path> inside = Files.list(path)) {
                for (Path child : inside.toList()) delete(child);
            }
        }
        Files.delete(path);
    }

    private void startUp() throws IOException {
        Sheet sheet = Sheet.of(1024, options, Sheet.Pattern.GRID, Sheet.Play.DRAPE);
        String scene = shortScene(sheet, 1);
        double[] millis = new double[REPEATS];
        for (int i = 0; i < REPEATS; i++) millis[i] = run(scene, Map.of());
        row("`muslin run`, until its first frame is written", sheet.side(), median(millis));
    }

    private void exports() throws IOException {
        Sheet sheet = Sheet.of(10_000, options, Sheet.Pattern.GRID, Sheet.Play.SWING);
        int frames = Math.min(EXPORTED_FRAMES, options.frames);
        String scene = shortScene(sheet, frames);
        row(
                "`muslin run` of " + frames + " frames, `--export none`",
                sheet.side(),
                run(scene, Map.of(), "--export=none"));
        for (String format : EXPORTS) {
            row("the same with `--export " + format + "`", sheet.side(), run(scene, Map.of(), "--export=" + format));
        }
    }

    /** PoCL's and NVIDIA's caches of built kernels can be moved, and so started empty. */
    private void kernels() throws IOException {
        if (Fork.call(() -> OpenClProvider.devices().isEmpty())) return;
        Sheet sheet = Sheet.of(1024, options, Sheet.Pattern.GRID, Sheet.Play.DRAPE);
        String scene = shortScene(sheet, 1);
        Path cache = Files.createTempDirectory("muslin-kernels");
        Map<String, String> environment =
                Map.of("POCL_CACHE_DIR", cache.toString(), "CUDA_CACHE_PATH", cache.toString());
        try {
            row(
                    "first frame on OpenCL, building the kernels",
                    sheet.side(),
                    run(scene, environment, "--device=opencl"));
            row("the same from the driver's cache", sheet.side(), run(scene, environment, "--device=opencl"));
        } finally {
            delete(cache);
        }
    }

    /** Loading, check and set-up are timed on their first call, and each read after a new frame. */
    @SuppressWarnings("NonApiType") // the result must be serializable
    private static LinkedHashMap<String, Double> library(Trial trial) {
        LinkedHashMap<String, Double> millis = new LinkedHashMap<>();
        long start = System.nanoTime();
        Scene scene = trial.load();
        millis.put("loading an OBJ", Timing.millisSince(start));
        millis.put("`check`", time(() -> Check.of(scene)));
        start = System.nanoTime();
        try (Simulation simulation = trial.open(scene)) {
            millis.put("`Simulation.of`, which includes a check", Timing.millisSince(start));
            ClothObject cloth = simulation.cloth("sheet");
            double[] xyz = new double[3 * cloth.vertexCount()];
            FloatBuffer floats = FloatBuffer.allocate(xyz.length);
            Map<String, Runnable> reads = new LinkedHashMap<>();
            reads.put("`positions`", () -> cloth.positions(xyz));
            reads.put("`normals`", () -> cloth.normals(floats));
            reads.put("`velocities`", () -> cloth.velocities(xyz));
            reads.put("`peakStress`", cloth::peakStress);
            reads.put("`health`, with its search for crossings", simulation::health);
            double[][] times = new double[reads.size()][2 * REPEATS];
            for (int i = 0; i < 2 * REPEATS; i++) {
                simulation.advance(1e-4);
                int read = 0;
                for (Runnable call : reads.values()) times[read++][i] = time(call);
            }
            int read = 0;
            for (String name : reads.keySet()) millis.put(name, median(times[read++]));
        }
        return millis;
    }

    private static double time(Runnable call) {
        long start = System.nanoTime();
        call.run();
        return Timing.millisSince(start);
    }
}
