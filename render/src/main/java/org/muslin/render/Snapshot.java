package org.muslin.render;

import java.util.List;
import org.muslin.Simulation;

/**
 * Everything there is to draw at one instant. It shares no state with its simulation, so another thread may draw it.
 *
 * @param time simulated seconds
 * @param surfaces the objects; their order decides their colours
 */
public record Snapshot(double time, List<Surface> surfaces) {
    public Snapshot {
        surfaces = List.copyOf(surfaces);
    }

    /** Copies a simulation's current shapes. */
    public static Snapshot of(Simulation simulation) {
        return new Snapshot(
                simulation.time(),
                simulation.objects().stream().map(Surface::of).toList());
    }
}
