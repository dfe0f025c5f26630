package org.muslin.step;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3dc;
import org.muslin.backend.Column;
import org.muslin.backend.Kernel;
import org.muslin.backend.Memory;
import org.muslin.backend.Memory.Pass;
import org.muslin.mesh.Bounds;
import org.muslin.model.Model;

/** Pulls the vertices that are held. A hand is as strong as its cloth is heavy, so silk and steel feel alike. */
final class Hands {
    /** In m/s2. Strength is measured by weight on Earth, whatever the scene's gravity. */
    private static final double EARTH = 9.81;

    /** The most that a hand pulls, in weights of its cloth: enough to lift and swing it, and too little to tear it. */
    private static final double STRENGTH = 4;

    /** How far the cloth's weight stretches the spring, as a share of the cloth's size. */
    private static final double SAG = 0.002;

    private record Grip(Hold hold, int vertex, double weight, double size) {}

    private final Model model;
    private final Memory memory;
    private final Pass pull;
    private final List<Grip> grips = new ArrayList<>();
    private final float[] hand = new float[Column.HAND.width()];

    Hands(Model model, Memory memory) {
        this.model = model;
        this.memory = memory;
        pull = memory.pass(Kernel.PULL_VERTEX);
    }

    /** Takes the place of all earlier holds. One on a vertex that isn't simulated does nothing. */
    void take(List<Hold> holds, Readout readout) {
        grips.clear();
        for (Hold hold : holds) {
            int vertex = model.vertexOf(hold.cloth, hold.vertex);
            if (vertex < 0) continue;
            double weight = EARTH * Arrays.stream(readout.masses(hold.cloth)).sum();
            grips.add(new Grip(
                    hold,
                    vertex,
                    weight,
                    Bounds.of(model.cloth(vertex).startPositions()).longestSide()));
        }
    }

    boolean any() {
        return !grips.isEmpty();
    }

    /** Adds the springs to a step that has just been posed. */
    void pose(double length) {
        for (int i = 0; i < grips.size(); i++) {
            Grip grip = grips.get(i);
            Vector3dc place = grip.hold.after(length);
            for (int axis = 0; axis < 3; axis++) hand[axis] = (float) place.get(axis);
            hand[3] = (float) (grip.weight / (SAG * grip.size));
            hand[4] = (float) (STRENGTH * grip.weight);
            memory.column(Column.HAND).write(hand, hand.length);
            pull.run(grip.vertex, grip.vertex + 1);
        }
    }

    void commit(double length) {
        for (int i = 0; i < grips.size(); i++) grips.get(i).hold.commit(length);
    }
}
