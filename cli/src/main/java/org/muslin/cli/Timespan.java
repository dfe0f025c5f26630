package org.muslin.cli;

import org.muslin.Simulation;
import org.muslin.render.Animation;
import org.muslin.render.Snapshot;

/** A simulation up to its scene's duration, which is rounded up to a whole frame. */
record Timespan(Simulation simulation) implements Animation {
    /** In frames. Rounding must not turn 0.1 s at 60 frames a second into 7 frames. */
    private static final double SLACK = 1e-6;

    int frames() {
        double frames =
                simulation.scene().duration().orElseThrow() * simulation.scene().frameRate();
        return (int) Math.max(1, Math.ceil(frames - SLACK));
    }

    @Override
    public boolean finished() {
        return simulation.frame() >= frames();
    }

    @Override
    public Snapshot snapshot() {
        return Snapshot.of(simulation);
    }

    @Override
    public void step() {
        simulation.step();
    }

    @Override
    public void reset() {
        simulation.reset();
    }
}
