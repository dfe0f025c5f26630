package org.muslin.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.muslin.input.Require;
import org.muslin.validation.Soak;
import org.muslin.validation.Soak.Verdict;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "soak",
        description = "Runs seeded random scenes, and keeps each that goes wrong.",
        showDefaultValues = true)
final class SoakCommand extends Subcommand {
    @Option(names = "--scenes", paramLabel = "N", description = "How many.")
    private int scenes = 200;

    @Option(names = "--seed", paramLabel = "N", description = "The first scene's. The rest count on from it.")
    private long first = 1;

    @Option(names = "--cells", paramLabel = "N", description = "The most along a side of a sheet.")
    private int cells = 12;

    @Option(names = "--patience", paramLabel = "SECONDS", description = "The wall time after which a scene has hung.")
    private int patience = 300;

    @Option(names = "--out", paramLabel = "DIR", description = "Where each scene that goes wrong gets a new folder.")
    private Path folder = Path.of("out", "soak");

    @Mixin
    private DeviceOptions options = new DeviceOptions();

    @Override
    public Integer call() throws IOException, InterruptedException {
        Require.positive("--scenes", scenes);
        Require.positive("--patience", patience);
        Require.positive("--cells less one", cells - 1);
        Soak soak = new Soak(options.device(), cells, Duration.ofSeconds(patience));
        Map<Verdict, Integer> counts = new EnumMap<>(Verdict.class);
        for (long seed = first; seed - first < scenes; seed++) {
            Path own = Files.createTempDirectory(Files.createDirectories(folder), "seed-" + seed + "-");
            Soak.Outcome outcome = soak.run(seed, own);
            counts.merge(outcome.verdict(), 1, Integer::sum);
            boolean kept = outcome.verdict() != Verdict.HEALTHY;
            out().println("seed " + seed + ": " + word(outcome.verdict()) + ", " + outcome.cycles() + " cycles"
                    + (kept ? ", " + own.resolve("scene.yaml") : ""));
            list(out(), "  problem: ", outcome.problems());
            out().flush();
            if (!kept) remove(own);
        }
        out().println(counts.entrySet().stream()
                .map(count -> count.getValue() + " " + word(count.getKey()))
                .collect(Collectors.joining(", ", scenes + " scenes: ", ".")));
        boolean passed = counts.keySet().stream().noneMatch(Verdict::forbidden)
                && counts.getOrDefault(Verdict.HEALTHY, 0) >= Soak.HEALTHY_SHARE * scenes;
        return passed ? Status.DONE : Status.UNHEALTHY;
    }

    private static String word(Verdict verdict) {
        return verdict.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static void remove(Path scene) throws IOException {
        try (Stream<Path> files = Files.list(scene)) {
            for (Path file : files.toList()) Files.delete(file);
        }
        Files.delete(scene);
    }
}
