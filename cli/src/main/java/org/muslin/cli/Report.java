package org.muslin.cli;

import static org.muslin.input.Words.number;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import org.joml.Vector3d;
import org.muslin.BodyObject;
import org.muslin.Health;
import org.muslin.SceneObject;
import org.muslin.Simulation;
import org.muslin.input.Words;
import org.muslin.step.Problem;

/** The few lines that end a run. */
final class Report {
    /** In a metre. A centroid is shown to the nearest, which keeps rounding noise out of it. */
    private static final double MICRONS = 1e6;

    private Report() {}

    static void device(Simulation simulation, PrintWriter out) {
        out.println("Running on " + simulation.device() + " (" + simulation.deviceName() + "), because "
                + simulation.deviceReason() + ".");
    }

    static void run(Simulation simulation, double stepSeconds, PrintWriter out) {
        out.printf(
                Locale.ROOT,
                "Simulated %s s in %d frames. Stepping took %.2f s, %.1f ms a frame.%n",
                number(simulation.time()),
                simulation.frame(),
                stepSeconds,
                1000 * stepSeconds / Math.max(1, simulation.frame()));
        Table table = new Table();
        for (SceneObject object : simulation.objects()) {
            if (!(object instanceof BodyObject body) || body.isFree()) {
                table.row(
                        "  " + object.name(),
                        object.isCloth()
                                ? object.vertexCount() + " vertices"
                                : object instanceof BodyObject ? "free body" : "strand",
                        "centroid "
                                + Words.vector(new Vector3d(object.centroid())
                                        .mul(MICRONS)
                                        .round()
                                        .div(MICRONS)),
                        object.atRest() ? "at rest" : "moving at up to " + Words.length(object.maxSpeed()) + "/s");
            }
        }
        table.print(out);
    }

    /** Prints the verdict, and returns the exit status that goes with it. */
    static int health(Simulation simulation, PrintWriter out) {
        return health(simulation.health(), out);
    }

    static int health(Health health, PrintWriter out) {
        List<String> problems = health.messages();
        out.println(problems.isEmpty() ? "Healthy." : "UNHEALTHY: do not trust this result.");
        Subcommand.list(out, "problem: ", problems);
        return problems.isEmpty() ? Status.DONE : Status.UNHEALTHY;
    }

    static List<String> problems(Simulation simulation) {
        return simulation.health().problems().stream().map(Problem::message).toList();
    }
}
