package org.muslin.render;

import java.util.List;
import org.muslin.Health;
import org.muslin.scene.Scene;

/**
 * How a live simulation is doing, as the panel shows it.
 *
 * @param loaded the scene as it was opened or last reloaded
 * @param scene the same with its changes
 * @param seconds the mean wall time of the last few frames, for each stage
 * @param converged false if the time budget cut any of those frames short
 */
record Status(
        Scene loaded,
        Scene scene,
        String device,
        String deviceName,
        Health health,
        List<Double> seconds,
        boolean converged,
        List<Trace> traces) {

    double secondsAFrame() {
        return seconds.stream().mapToDouble(Double::doubleValue).sum();
    }
}
