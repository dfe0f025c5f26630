package org.muslin.step;

import java.util.Arrays;
import java.util.OptionalDouble;
import org.muslin.backend.Total;
import org.muslin.mesh.Bounds;
import org.muslin.model.Model;
import org.muslin.scene.Cloth;
import org.muslin.scene.Scene;
import org.muslin.scene.Solver;

/** The tolerance, and what it means for a step. */
final class Accuracy {
    /** The longest step, in s, and the one that the tolerance is stated for. */
    static final double LONGEST_STEP = 1.0 / 60;

    /** The default tolerance, as a share of the smallest cloth's size. */
    private static final double RELATIVE = 1e-3;

    /** The share of the stress that a step may leave unbalanced. */
    private static final double STRESS = 0.02;

    /** In m. */
    final double tolerance;
    /** Of all the cloth that can move, in kg. */
    final double mass;
    /** Of the lightest cloth, so that a heavy one cannot hide its error. */
    private final double leastMass;

    Accuracy(Model model) {
        Scene scene = model.scene();
        double size = scene.cloths().stream()
                .map(Cloth::startPositions)
                .mapToDouble(xyz -> Bounds.of(xyz).longestSide())
                .min()
                .orElse(1);
        OptionalDouble asked = scene.solver() instanceof Solver.Converged c ? c.tolerance() : OptionalDouble.empty();
        tolerance = asked.orElse(RELATIVE * size);
        double[] masses = new double[scene.cloths().size()];
        for (int v = 0; v < model.freeVertices(); v++) masses[model.clothOf(v)] += model.mass(v);
        mass = Math.max(Double.MIN_NORMAL, Arrays.stream(masses).sum());
        leastMass = Arrays.stream(masses).filter(m -> m > 0).min().orElse(1);
    }

    /**
     * The gain of a correction that is just within the tolerance. Inertia is part of the Hessian, so a gain bounds the
     * root mean square of the correction. It also counts strain, which is small as a distance but not as an energy.
     * A shorter step gets a smaller share, so that error builds up no faster in time.
     */
    double allowedGain(Step step) {
        double distance = tolerance * (step.end() - step.time()) / LONGEST_STEP;
        return leastMass * Math.pow(distance / step.implicit(), 2);
    }

    /**
     * The size of the correction last solved for and measured, in tolerances. Under a load far above the cloth's
     * inertia the gain is mostly strain, which need only be small beside the strain that is there.
     */
    double error(Step step) {
        Dials dials = step.dials;
        double allowed = allowedGain(step);
        double strain = dials.get(Total.GAIN) / (allowed + STRESS * STRESS * 2 * dials.get(Total.ELASTIC));
        double cloth =
                Math.sqrt(Math.max(strain, dials.get(Total.MOVED) / (allowed * step.implicit() * step.implicit())));
        return Math.max(
                cloth, step.collision.coupling.moved() / (tolerance * (step.end() - step.time()) / LONGEST_STEP));
    }
}
