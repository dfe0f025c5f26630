package org.muslin.validation;

import java.util.function.Consumer;
import org.muslin.Simulation;
import org.muslin.scene.Scene;

/** A run that is played frame by frame, in none of which two triangles may cross. */
final class Take {
    final Simulation simulation;
    private int crossed;

    private Take(Simulation simulation) {
        this.simulation = simulation;
        crossed = simulation.crossedPairs();
    }

    static void run(Bench bench, Scene scene, Consumer<Take> experiment) {
        bench.run(scene, simulation -> {
            Take take = new Take(simulation);
            experiment.accept(take);
            bench.report(Reading.of("most crossed pairs in a frame", take.crossed, "")
                    .exactly(0));
        });
    }

    void step() {
        simulation.step();
        crossed = Math.max(crossed, simulation.crossedPairs());
    }

    /** Plays up to the frame that is nearest to a time in s. */
    void until(double time) {
        while (simulation.frame() < Math.round(time * simulation.scene().frameRate())) {
            step();
        }
    }
}
