package org.muslin.step;

import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.muslin.backend.Total;
import org.muslin.material.Material;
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

    /** The share of that which may be left to yield. What flows too far does not come back. */
    private static final double YIELDING = 0.1;

    /** A gain is faint under these shares of the elastic energy, and of the work that a cloth's own sag can do. */
    private static final double OF_ELASTIC = 1e-3;

    private static final double OF_SAG = 1e-5;
    /** The overhang, as a share of a cloth's size, whose sag stands for the cloth's. */
    private static final double OVERHANG = 1.0 / 8;

    /** A director's error in single precision, in radians. */
    private static final double ROUNDING = 2e-7;

    /** In m. */
    final double tolerance;
    /** Of all the cloth that can move, in kg. */
    final double mass;
    /** Of the lightest cloth, so that a heavy one cannot hide its error. */
    private final double leastMass;
    /** The least of the cloths' masses times their sags, in kg m. */
    private final double leastSag;
    /** The sum of all sides' stiffnesses against a bend, in J, and of those times their relaxation times. */
    private double hinges;

    private double dampedHinges;

    Accuracy(Model model) {
        Scene scene = model.scene();
        double[] sizes = scene.cloths().stream()
                .map(Cloth::startPositions)
                .mapToDouble(xyz -> Bounds.of(xyz).longestSide())
                .toArray();
        OptionalDouble asked = scene.solver() instanceof Solver.Converged c ? c.tolerance() : OptionalDouble.empty();
        tolerance = asked.orElse(RELATIVE * Arrays.stream(sizes).min().orElse(1));
        double[] masses = new double[scene.cloths().size()];
        for (int v = 0; v < model.freeVertices(); v++) masses[model.clothOf(v)] += model.mass(v);
        mass = Math.max(Double.MIN_NORMAL, Arrays.stream(masses).sum());
        leastMass = Arrays.stream(masses).filter(m -> m > 0).min().orElse(1);
        leastSag = IntStream.range(0, sizes.length)
                .filter(c -> masses[c] > 0)
                .mapToDouble(c -> masses[c]
                        * sag(sizes[c], scene.cloths().get(c).material().bendingLength()))
                .min()
                .orElse(0);
        for (int t = 0; t < model.triangleCount(); t++) {
            Material material = model.material(model.vertex(t, 0));
            Vector3d a = model.side(t, 0);
            Vector3d b = model.side(t, 1);
            double squares = a.lengthSquared() + b.lengthSquared() + a.dot(b); // half of the three sides'
            double stiffness =
                    material.bending().warp() * 4 * squares / a.cross(b).length();
            hinges += stiffness;
            dampedHinges += stiffness * material.damping();
        }
    }

    private static double sag(double size, double bendingLength) {
        return Math.min(size, Math.pow(OVERHANG * size, 4) / (8 * Math.pow(bendingLength, 3)));
    }

    /** A gain that is too small to show in any cloth's shape at rest, however far below the tolerance its sag is. */
    double faintGain(Step step) {
        return Math.min(
                OF_ELASTIC * step.dials.get(Total.ELASTIC),
                OF_SAG * leastSag * step.gravity().length());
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

    /** Under a load far above the cloth's inertia a gain is mostly strain, which need only be small beside the rest. */
    double toleratedGain(Step step) {
        return allowedGain(step) + STRESS * STRESS * 2 * step.dials.get(Total.ELASTIC) + roundingGain(step);
    }

    /** What the rounding of the directors leaves to gain. It tells only beside a far lighter cloth, in a short step. */
    double roundingGain(Step step) {
        return ROUNDING * ROUNDING * (hinges + dampedHinges / (step.end() - step.time()));
    }

    /**
     * The error after the whole of the last correction, in tolerances, given the change in energy that it made. The
     * linear solve left some gain behind, and whatever energy its model did not foresee is there to gain as well.
     */
    double errorLeft(Step step, double change) {
        double gain = step.dials.get(Total.GAIN);
        double left = Math.abs(gain + 2 * change) + step.dials.get(Total.LEFT);
        return Math.max(clothError(step) * (left < gain ? Math.sqrt(left / gain) : 1), othersError(step));
    }

    /** The size of the correction last solved for and measured, in tolerances. */
    double error(Step step) {
        return Math.max(clothError(step), othersError(step));
    }

    private double clothError(Step step) {
        Dials dials = step.dials;
        double allowed = allowedGain(step);
        double strain = dials.get(Total.GAIN) / toleratedGain(step);
        return Math.sqrt(Math.max(strain, dials.get(Total.MOVED) / (allowed * step.implicit() * step.implicit())));
    }

    /** What the linear solve knows nothing of: the free bodies' last move, and the stress that has yet to yield. */
    private double othersError(Step step) {
        return Math.max(moversError(step), Math.sqrt(step.dials.get(Total.UNYIELDED) / toleratedGain(step)) / YIELDING);
    }

    private double moversError(Step step) {
        return step.collision.coupling.moved() / (tolerance * (step.end() - step.time()) / LONGEST_STEP);
    }
}
