package org.muslin.check;

import org.muslin.check.Finding.Kind;
import org.muslin.input.Words;
import org.muslin.material.Stiffness;
import org.muslin.scene.Scene;
import org.muslin.scene.Solver;

/** Whether the mesh can show the material's folds, and whether a fixed count of sweeps can carry its stiffness. */
final class Resolution {
    /** A fold is about 2 pi bending lengths from crest to crest, so this leaves it three cells, the least it needs. */
    private static final double MOST_BENDING_LENGTHS_A_CELL = 2;

    private Resolution() {}

    static void check(Survey survey, Scene scene) {
        double gravity = scene.gravity().length();
        // Folds get their size from weight against stiffness. Without gravity there is no such length.
        double length = survey.material.bendingLength() * Math.cbrt(9.81 / gravity);
        double largest = MOST_BENDING_LENGTHS_A_CELL * length;
        if (survey.cell > largest) {
            survey.add(
                    Kind.WARNING,
                    "is too coarse to fold as its material does: its cells are " + Words.length(survey.cell)
                            + " and its bending length is " + Words.length(length)
                            + ". If folds matter, use cells under " + Words.length(largest) + ".");
        }
        if (scene.solver() instanceof Solver.FixedCount fixed && survey.area > 0) {
            double needed = sweepsNeeded(survey, fixed);
            if (needed > fixed.iterations()) {
                survey.add(
                        Kind.WARNING,
                        "is too stiff for " + fixed.iterations() + " iterations at a step of "
                                + Words.number(fixed.step()) + " s: it needs about " + Words.number(Math.ceil(needed))
                                + ", and with fewer it can stretch, sag and fall wrongly. Remove solver, so that the"
                                + " engine converges.");
            }
        }
    }

    /**
     * A Gauss-Seidel sweep removes the share 2 / (1 + ratio) of a smooth error, where the ratio is a vertex's elastic
     * stiffness over its inertia m / h^2. This is the count that leaves 1 / e of it.
     */
    private static double sweepsNeeded(Survey survey, Solver.FixedCount solver) {
        Stiffness membrane = survey.material.membrane();
        Stiffness bending = survey.material.bending();
        double cellArea = survey.cell * survey.cell;
        // The diagonal terms of the usual stencils for a membrane and for a plate.
        double stretch = 2 * (Math.max(membrane.warp(), membrane.weft()) + membrane.shear());
        double bend = 20 * Math.max(bending.warp(), bending.weft()) / cellArea;
        double inertia = survey.material.arealDensity() * cellArea / (solver.step() * solver.step());
        double ratio = Math.max(stretch, bend) / inertia;
        // Chebyshev's recurrence with spectral radius r speeds the slowest modes by 1 / sqrt(1 - r^2).
        return (1 + ratio) / 2 * Math.sqrt(1 - solver.chebyshev() * solver.chebyshev());
    }
}
