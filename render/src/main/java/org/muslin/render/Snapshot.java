package org.muslin.render;

import java.util.List;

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
}
