package org.muslin.cli;

import java.util.List;
import org.muslin.Device;
import org.muslin.Simulation;
import org.muslin.scene.Scene;

/**
 * A timed run of a scene on one device.
 *
 * @param seconds wall time in stepping
 * @param early the cloths before chaos has had time to magnify rounding
 * @param problems what made the run unhealthy
 */
record Trial(String deviceName, int frames, double seconds, Pose early, Pose end, List<String> problems) {
    /** Simulated seconds up to the early pose, which is rounded to a whole frame. */
    private static final double EARLY = 0.1;

    /** Runs untimed for {@code warmUp} seconds of wall time, so that Java and the driver have compiled, then again. */
    static Trial run(Scene scene, Device device, double warmUp) {
        try (Simulation simulation = Simulation.of(scene, device);
                Progress progress = new Progress(device.id(), new Timespan(simulation).frames())) {
            Timespan span = new Timespan(simulation);
            Stopwatch warming = new Stopwatch();
            while (warming.seconds() < warmUp) {
                warming.time(span.finished() ? simulation::reset : simulation::step);
            }
            simulation.reset();

            long earlyFrame = Math.max(1, Math.round(EARLY * scene.frameRate()));
            Stopwatch stepping = new Stopwatch();
            Pose early = Pose.of(simulation);
            while (!span.finished()) {
                stepping.time(simulation::step);
                progress.step();
                if (simulation.frame() <= earlyFrame) {
                    early = Pose.of(simulation);
                }
            }
            return new Trial(
                    simulation.deviceName(),
                    span.frames(),
                    stepping.seconds(),
                    early,
                    Pose.of(simulation),
                    Report.problems(simulation));
        }
    }

    /** Whether the early poses are within a distance, in m rms. A pose that is not finite agrees with none. */
    boolean agrees(Trial reference, double tolerance) {
        return early.distance(reference.early) <= tolerance;
    }
}
