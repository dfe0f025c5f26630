package org.muslin.validation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.muslin.Device;
import org.muslin.Simulation;
import org.muslin.file.SceneFile;
import org.muslin.input.InputException;
import org.muslin.scene.Scene;
import org.muslin.step.Problem;

/**
 * Runs seeded random scenes, to find faults that no listed case would.
 *
 * @param cells the most along a side of a sheet
 * @param patience the wall time after which a scene counts as hung
 */
public record Soak(Device device, int cells, Duration patience) {
    /** The share of scenes that must end healthy. */
    public static final double HEALTHY_SHARE = 0.98;

    /** How a scene ended, from the best to the worst. */
    public enum Verdict {
        HEALTHY,
        UNHEALTHY,
        /** Cloth sank into a body, or went through it. */
        PENETRATION,
        CROSSING,
        NON_FINITE,
        HANG,
        /** The engine threw. */
        CRASH;

        /** Whether no scene at all may end so. */
        public boolean forbidden() {
            return compareTo(UNHEALTHY) > 0;
        }
    }

    /** The cycles are the solver's, and measure its work. */
    public record Outcome(Verdict verdict, List<String> problems, long cycles) {}

    /** Writes the seed's scene into an empty folder, where {@code muslin run} can repeat it, and runs it. */
    public Outcome run(long seed, Path folder) throws IOException, InterruptedException {
        Scene scene = SceneFile.read(RandomScene.write(seed, cells, Files.createDirectories(folder)));
        FutureTask<Outcome> run = new FutureTask<>(() -> simulate(scene));
        Thread thread = new Thread(run, "muslin-soak");
        thread.setDaemon(true);
        thread.start();
        try {
            return run.get(patience.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            return new Outcome(Verdict.HANG, List.of("It had not ended after " + patience.toSeconds() + " s."), 0);
        } catch (ExecutionException e) {
            if (e.getCause() instanceof InputException noDevice) throw noDevice;
            return new Outcome(Verdict.CRASH, List.of(String.valueOf(e.getCause())), 0);
        } finally {
            run.cancel(true);
        }
    }

    private Outcome simulate(Scene scene) {
        try (Simulation simulation = Simulation.of(scene, device)) {
            while (simulation.time() < scene.duration().orElseThrow()
                    && !Thread.currentThread().isInterrupted()) {
                simulation.step();
                simulation.health(); // looks for crossings, and remembers them
            }
            List<Problem> problems = simulation.health().problems();
            Verdict worst =
                    problems.stream().map(Soak::verdict).max(Verdict::compareTo).orElse(Verdict.HEALTHY);
            return new Outcome(
                    worst, simulation.health().messages(), simulation.work().cycles());
        }
    }

    private static Verdict verdict(Problem problem) {
        return switch (problem.kind()) {
            case NON_FINITE -> Verdict.NON_FINITE;
            case CROSSING -> Verdict.CROSSING;
            case PENETRATION -> Verdict.PENETRATION;
            default -> Verdict.UNHEALTHY;
        };
    }
}
