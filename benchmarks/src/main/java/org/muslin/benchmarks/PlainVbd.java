package org.muslin.benchmarks;

import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.muslin.Simulation;
import org.muslin.scene.Scene;
import org.muslin.scene.Solver;

/**
 * Looks for the cheapest setting at which plain VBD passes the swing's bounds. Each way of spending sweeps is given
 * more and more steps, cheapest attempt first, and an attempt stops at the first frame that breaks a bound.
 */
final class PlainVbd {
    /** What an attempt may cost, in frames of the default solver. */
    private static final List<Double> BUDGETS = List.of(2.0, 3.5, 5.0, 8.0, 16.0);

    private static final List<Way> WAYS = List.of(
            new Way(1, 0, Solver.Start.INERTIAL),
            new Way(8, 0.9, Solver.Start.INERTIAL),
            new Way(8, 0.9, Solver.Start.ADAPTIVE),
            new Way(32, 0.98, Solver.Start.INERTIAL),
            new Way(64, 0.996, Solver.Start.INERTIAL));

    private record Way(int iterations, double chebyshev, Solver.Start start) implements Serializable {}

    /** {@code frames} is how far it got. */
    private record Attempt(Way way, int steps, int frames, Timing timing) implements Serializable {}

    private PlainVbd() {}

    static void measure(Options options, Figures figures) throws IOException {
        Trial trial = options.trial(Sheet.swing(options).write(options));
        Figures.Row first = figures.row("Solver", "default");
        Timing converged = trial.fork().timing();
        converged.describe(first, true).put("Accurate", converged.verdict().accurate());
        Attempt[] attempts = Fork.call(() -> search(trial, converged.millis()));
        figures.remark(
                Stream.of(attempts).anyMatch(attempt -> attempt.timing.verdict().accurate())
                        ? "These are the first settings of which any was accurate."
                        : "No setting was accurate, up to these costs.");
        for (Attempt attempt : attempts) {
            Way way = attempt.way;
            String label = attempt.steps + " steps x " + way.iterations
                    + (way.chebyshev > 0 ? ", Chebyshev " + way.chebyshev : "")
                    + (way.start == Solver.Start.ADAPTIVE ? ", adaptive" : "");
            attempt.timing
                    .describe(figures.row("Solver", label), true)
                    .put("Accurate", attempt.timing.verdict().accurate())
                    .put("Frames run", attempt.frames)
                    .put("Times the default's", attempt.timing.millis() / converged.millis());
        }
    }

    /** Returns each way's last attempt. */
    private static Attempt[] search(Trial trial, double converged) {
        Scene scene = trial.load();
        int frames = trial.frames(scene);
        try (Simulation simulation = trial.open(scene.solver(solver(scene, WAYS.get(2), 4)))) {
            trial.warm(simulation, frames);
        }
        List<Attempt> last = new ArrayList<>();
        for (Way way : WAYS) last.add(attempt(trial, scene, way, Math.max(1, 32 / way.iterations), 1));
        for (double budget : BUDGETS) {
            boolean found = false;
            for (int i = 0; i < last.size(); i++) {
                Attempt before = last.get(i);
                int steps = (int) Math.ceil(before.steps * budget * converged / before.timing.millis());
                last.set(i, attempt(trial, scene, before.way, steps, frames));
                found |= last.get(i).timing.verdict().accurate();
            }
            if (found) break;
        }
        return last.toArray(Attempt[]::new);
    }

    private static Solver solver(Scene scene, Way way, int steps) {
        return Solver.fixedCount(way.iterations, 1 / scene.frameRate() / steps)
                .chebyshev(way.chebyshev)
                .start(way.start);
    }

    private static Attempt attempt(Trial trial, Scene scene, Way way, int steps, int frames) {
        try (Simulation simulation = trial.open(scene.solver(solver(scene, way, steps)))) {
            Timing timing = Trial.play(simulation, frames, Judge.Verdict::accurate);
            return new Attempt(way, steps, simulation.frame(), timing);
        }
    }
}
