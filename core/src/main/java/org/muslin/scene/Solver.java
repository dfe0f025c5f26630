package org.muslin.scene;

import java.util.OptionalDouble;
import org.muslin.input.InputException;
import org.muslin.input.Require;
import org.muslin.input.Words;

/** How each step is solved. */
public sealed interface Solver {
    /** The default: the engine chooses step, iterations and tolerance. */
    static Converged converged() {
        return new Converged(OptionalDouble.empty());
    }

    static Converged tolerance(double metres) {
        return new Converged(OptionalDouble.of(metres));
    }

    /** That many sweeps for each step of that many seconds, from the inertial start. */
    static FixedCount fixedCount(int iterations, double step) {
        return new FixedCount(iterations, step, Start.INERTIAL, 0, Block.CLEAN);
    }

    /** Iterates until the estimated position error is under the tolerance, in m. */
    record Converged(OptionalDouble tolerance) implements Solver {
        public Converged {
            tolerance.ifPresent(metres -> Require.positive("tolerance", metres));
        }
    }

    /** Plain VBD on implicit Euler, as a baseline. Chebyshev is the assumed spectral radius; 0 turns it off. */
    record FixedCount(int iterations, double step, Start start, double chebyshev, Block block) implements Solver {
        public FixedCount {
            Require.positive("iterations", iterations);
            Require.positive("step", step);
            if (!(chebyshev >= 0 && chebyshev < 1)) {
                throw new InputException(
                        "chebyshev must be at least 0 and under 1, not " + Words.number(chebyshev) + ".");
            }
        }

        public FixedCount start(Start guess) {
            return new FixedCount(iterations, step, guess, chebyshev, block);
        }

        public FixedCount chebyshev(double spectralRadius) {
            return new FixedCount(iterations, step, start, spectralRadius, block);
        }

        public FixedCount block(Block kind) {
            return new FixedCount(iterations, step, start, chebyshev, kind);
        }
    }

    /** Where a step's iteration begins. */
    enum Start {
        /** At x + h v + h^2 g. */
        INERTIAL,
        /** With only the share of gravity that the vertex realised in its last step. */
        ADAPTIVE
    }

    /** What a vertex's 3 x 3 block holds. */
    enum Block {
        /** No membrane stiffness along the normal, beyond what tension puts there. */
        CLEAN,
        /** The shear stiffness in every direction, as a clamped Hessian has. */
        ISOTROPIC
    }
}
