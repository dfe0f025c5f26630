package org.muslin.export;

import java.util.List;
import java.util.OptionalInt;
import org.muslin.Simulation;
import org.muslin.scene.Scene;

/**
 * What is known of an animation before its frames are.
 *
 * @param lastFrame empty if it has no set end
 * @param yUp whether formats that have no axis of their own are written with y up
 */
public record Film(List<Figure> figures, double frameRate, OptionalInt lastFrame, boolean yUp) {
    /** In frames. Rounding must not turn 0.1 s at 60 frames a second into 7 frames. */
    private static final double SLACK = 1e-6;

    public Film {
        figures = List.copyOf(figures);
    }

    public static Film of(Simulation simulation, boolean yUp) {
        return new Film(Figure.of(simulation), simulation.scene().frameRate(), lastFrame(simulation.scene()), yUp);
    }

    /** A scene's duration, rounded up to a whole frame. */
    public static OptionalInt lastFrame(Scene scene) {
        return scene.duration().stream()
                .mapToInt(seconds -> (int) Math.max(1, Math.ceil(seconds * scene.frameRate() - SLACK)))
                .findAny();
    }
}
