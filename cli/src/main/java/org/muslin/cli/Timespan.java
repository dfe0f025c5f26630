package org.muslin.cli;

import org.muslin.Simulation;
import org.muslin.export.Film;

/** A simulation up to its scene's duration, which is rounded up to a whole frame. */
record Timespan(Simulation simulation) {
    int frames() {
        return Film.lastFrame(simulation.scene()).orElseThrow();
    }

    boolean finished() {
        return simulation.frame() >= frames();
    }
}
