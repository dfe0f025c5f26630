package org.muslin.validation;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.muslin.Device;
import org.muslin.Simulation;
import org.muslin.scene.Scene;
import org.muslin.scene.Solver;

/** Runs a case's scenes and gathers what it measures. No run of the default solver escapes the health check. */
final class Bench {
    /** The name of the one cloth in each scene. */
    static final String SHEET = "sheet";

    /** In m/s2. */
    static final double GRAVITY = 9.81;

    private final Device device;
    private final Size size;
    private final List<Reading> readings = new ArrayList<>();
    private final List<String> problems = new ArrayList<>();
    private final List<Plot.Point> points = new ArrayList<>();
    private String deviceName = "";

    Bench(Device device, Size size) {
        this.device = device;
        this.size = size;
    }

    int sized(int quick, int full) {
        return size == Size.QUICK ? quick : full;
    }

    <T> T measure(Scene scene, Function<Simulation, T> measurement) {
        try (Simulation simulation = Simulation.of(scene, device)) {
            deviceName = simulation.deviceName();
            T measured = measurement.apply(simulation);
            if (scene.solver() instanceof Solver.Converged) {
                problems.addAll(simulation.health().messages());
            }
            return measured;
        }
    }

    void run(Scene scene, Consumer<Simulation> experiment) {
        measure(scene, simulation -> {
            experiment.accept(simulation);
            return simulation;
        });
    }

    void report(Reading reading) {
        readings.add(reading);
    }

    void plot(Plot plot, String series, double x, double y) {
        points.add(new Plot.Point(plot, series, false, x, y));
    }

    void plotReference(Plot plot, String series, double x, double y) {
        points.add(new Plot.Point(plot, series, true, x, y));
    }

    Result result(Case of) {
        return new Result(of, deviceName, readings, problems, points);
    }
}
