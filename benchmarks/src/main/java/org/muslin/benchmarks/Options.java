package org.muslin.benchmarks;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.muslin.Device;
import org.muslin.input.Require;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Option;

/** What the sections share. */
final class Options {
    @Option(
            names = "--scene",
            paramLabel = "SCENE",
            description = "A file or a built-in name, for scenes, contact, traffic and stages. It may be repeated.")
    List<String> scenes = List.of();

    @Option(names = "--device", description = "cpu, opencl or opencl:N.")
    String device = "cpu";

    @Option(names = "--threads", description = "For the Java path and for Blender.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(
            names = "--frames",
            description = "The most frames of any run, for a quick look.",
            showDefaultValue = Visibility.NEVER)
    int frames = Integer.MAX_VALUE;

    @Option(names = "--warm-up", paramLabel = "SECONDS", description = "Simulating before a timed run.")
    double warmUp = 8;

    @Option(names = "--largest", paramLabel = "VERTICES", description = "Larger generated sheets are scaled down.")
    int largest = 1_000_000;

    @Option(names = "--blender", paramLabel = "PROGRAM", description = "Blender is left out if this doesn't start.")
    String blender = "blender";

    @Option(names = "--out", paramLabel = "DIR", description = "For JSON, plots and the generated scenes.")
    Path out = Path.of("out", "benchmarks");

    /** So that a long run isn't lost to a mistake in its last scene. */
    void validate() {
        Require.positive("--frames", frames);
        Require.positive("--largest", largest);
        Require.notNegative("--warm-up", warmUp);
        Device.parse(device).withThreads(threads);
        scenes.forEach(Trial::read);
    }

    List<String> scenesOr(String... builtIn) {
        return scenes.isEmpty() ? List.of(builtIn) : scenes;
    }

    /** A trial of a scene's whole duration, within the limit on frames. */
    Trial trial(String scene) {
        return new Trial(scene, Trial.Variant.AS_WRITTEN, device, threads, frames, warmUp, false);
    }

    /** The options that change a result, without the folders of this machine. */
    String words() {
        return scenes.stream().map(scene -> " --scene " + label(scene)).collect(Collectors.joining())
                + (device.equals("cpu") ? "" : " --device " + device)
                + (frames == Integer.MAX_VALUE ? "" : " --frames " + frames)
                + (largest == new Options().largest ? "" : " --largest " + largest)
                + (warmUp == new Options().warmUp ? "" : " --warm-up " + warmUp);
    }

    static String label(String scene) {
        return String.valueOf(Path.of(scene).getFileName());
    }
}
