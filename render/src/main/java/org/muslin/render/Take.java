package org.muslin.render;

import java.util.Arrays;
import java.util.List;
import org.muslin.FrameReport;
import org.muslin.Health;
import org.muslin.Simulation;
import org.muslin.export.Figure;
import org.muslin.scene.Scene;
import org.muslin.step.Stage;

/** One simulation under the viewer, and what is kept of it for the window. Only the simulating thread changes it. */
final class Take {
    /** In ns. Numbers that changed more often couldn't be read. */
    private static final long STATUS_INTERVAL = 250_000_000;

    /** Looking for crossings may take one part in this many of the time. */
    private static final int HEALTH_SHARE = 20;

    final Simulation simulation;
    final History history;
    final double frameRate;

    private final Scene loaded;
    private final List<Trace> traces;
    private final double[] spent = new double[Stage.values().length];
    private List<Double> seconds = List.of();
    private int frames;
    private int cutShort;
    private boolean converged = true;
    private Health health;
    private long statusDue = System.nanoTime();
    private long healthDue = System.nanoTime();
    private volatile Status status;

    Take(Simulation simulation, Overlay overlay) {
        this.simulation = simulation;
        loaded = simulation.scene();
        frameRate = loaded.frameRate();
        history = new History(Figure.of(simulation));
        traces = simulation.sensors().stream()
                .map(meter -> new Trace(meter.name(), meter.channels()))
                .toList();
        health = simulation.health();
        record(overlay);
        status = describe();
    }

    Status status() {
        return status;
    }

    void step(Overlay overlay) {
        simulation.step();
        FrameReport report = simulation.lastFrame();
        for (Stage stage : Stage.values()) {
            spent[stage.ordinal()] += report.seconds(stage);
        }
        frames++;
        cutShort += report.converged() ? 0 : 1;
        record(overlay);
        if (System.nanoTime() - statusDue > 0) {
            report();
        }
    }

    void reset(Overlay overlay) {
        simulation.reset();
        health = simulation.health();
        frames = 0;
        Arrays.fill(spent, 0);
        cutShort = 0;
        converged = true;
        record(overlay);
    }

    /** Keeps the current frame. */
    void record(Overlay overlay) {
        history.add(simulation, overlay);
        for (Trace trace : traces) {
            trace.add(simulation.frame(), simulation.sensor(trace.name).values());
        }
    }

    /** Brings the status up to date. */
    void report() {
        long now = System.nanoTime();
        if (now - healthDue > 0) {
            health = simulation.health();
            healthDue = now + HEALTH_SHARE * (System.nanoTime() - now);
        }
        if (frames > 0) {
            seconds = Arrays.stream(spent).map(sum -> sum / frames).boxed().toList();
            converged = cutShort == 0;
            Arrays.fill(spent, 0);
            frames = 0;
            cutShort = 0;
        }
        statusDue = now + STATUS_INTERVAL;
        status = describe();
    }

    private Status describe() {
        return new Status(
                loaded,
                simulation.scene(),
                simulation.device(),
                simulation.deviceName(),
                health,
                seconds,
                converged,
                traces);
    }
}
