package org.muslin.formulas.stages;

import static org.muslin.formulas.stages.Sheet.*;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.muslin.formulas.algebra.Column;
import org.muslin.formulas.algebra.Domain;
import org.muslin.formulas.algebra.Kernel;
import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Sym;
import org.muslin.formulas.algebra.Vec3;
import org.muslin.formulas.physics.ShellTangent;

/**
 * Preconditioned conjugate gradients on the vertices' moves and the directors' turns, and the finest level of the
 * V-cycle. The Hessian is never assembled: triangles and contacts react to the guess, and each unknown sums their
 * reactions.
 */
final class Gradients {
    static final Column CORRECTION = VERTEX.column("correction", 3);
    static final Column RESIDUAL = VERTEX.column("residual", 3);
    /** The V-cycle's answer to the residual, and the part of the residual that this leaves. */
    static final Column GUESS = VERTEX.column("guess", 3);

    static final Column DEFECT = VERTEX.column("defect", 3);
    /** The search direction, and the Hessian times it. */
    static final Column SEARCH = VERTEX.column("search", 6);

    private static final Column DOT = VERTEX.column("vertexDot", 1);

    static final Column EDGE_CORRECTION = EDGE.column("edgeCorrection", 1);
    static final Column EDGE_RESIDUAL = EDGE.column("edgeResidual", 1);
    static final Column EDGE_GUESS = EDGE.column("edgeGuess", 1);
    static final Column EDGE_DEFECT = EDGE.column("edgeDefect", 1);
    static final Column EDGE_SEARCH = EDGE.column("edgeSearch", 2);
    private static final Column EDGE_DOT = EDGE.column("edgeDot", 1);

    private static final Column CORNER_REACTION = TRIANGLE.triple("cornerReaction", 3);
    private static final Column SIDE_REACTION = TRIANGLE.triple("sideReaction", 1);

    /** The energy left to gain is estimated as a geometric series, whose ratio is taken to lie between these. */
    private static final double FASTEST = 0.5;

    private static final double SLOWEST = 0.95;

    /** One kind of unknown: the same algorithm serves vertices and edges. */
    private record Unknown(
            String plural,
            Column correction,
            Column residual,
            Column guess,
            Column defect,
            Column search,
            Column dot,
            List<Real> reaction,
            UnaryOperator<List<Real>> smoother) {
        private Kernel kernel(String verb) {
            return cycleKernel(verb + plural, guess.domain());
        }

        private List<Real> each(IntFunction<Real> value) {
            return Real.list(guess.width(), value);
        }

        List<Kernel> kernels() {
            int n = guess.width();
            List<Real> left = each(i -> residual.get(i).sub(reaction.get(i)));
            List<Real> smoothed =
                    each(i -> guess.get(i).add(smoother.apply(left).get(i)));
            List<Real> direction = each(i -> search.get(i).fma(Total.BETA.real(), guess.get(i)));
            List<Real> product = each(i -> search.get(n + i).fma(Total.BETA.real(), reaction.get(i)));
            List<Real> remaining =
                    each(i -> search.get(n + i).fma(Total.ALPHA.real().neg(), residual.get(i)));
            return List.of(
                    kernel("Defect").set(defect.own(), left),
                    kernel("Smooth")
                            .set(guess.own(), smoothed)
                            .set(dot, Real.dot(smoothed, residual.own().values())),
                    kernel("Search").set(search, () -> direction, () -> product).set(dot, Real.dot(direction, product)),
                    kernel("Advance")
                            .set(correction.own(), each(i -> search.get(i).fma(Total.ALPHA.real(), correction.get(i))))
                            .set(residual.own(), remaining)
                            .set(guess.own(), smoother.apply(remaining)));
        }
    }

    private Gradients() {}

    /** A kernel of the cycle, which does nothing once the solve has converged. */
    static Kernel cycleKernel(String name, Domain domain) {
        return new Kernel(name, domain).unless(Total.SOLVED.real());
    }

    static List<Kernel> kernels() {
        Vec3 force = INERTIA.sym()
                .mul(GUESS.vec())
                .add(CORNER.sum(CORNER_REACTION.via(CORNER_PART.get(0)).vec()))
                .add(Contacts.reaction());
        Unknown vertices = new Unknown(
                "Vertices",
                CORRECTION,
                RESIDUAL,
                GUESS,
                DEFECT,
                SEARCH,
                DOT,
                force.values(),
                new Sym.Factors(Newton.FACTORS.sym())::solve);
        Unknown edges = new Unknown(
                "Edges",
                EDGE_CORRECTION,
                EDGE_RESIDUAL,
                EDGE_GUESS,
                EDGE_DEFECT,
                EDGE_SEARCH,
                EDGE_DOT,
                List.of(sumOfWings(SIDE_REACTION, 0)),
                moment -> List.of(moment.get(0).mul(Newton.COMPLIANCE.real())));
        List<Kernel> all = new ArrayList<>(List.of(react(), start(), conjugate(), stepLength(), judge()));
        all.add(new Kernel("ResumeSolve", Domain.UNIFORM).set(Total.SOLVED.real(), Real.ZERO));
        all.addAll(vertices.kernels());
        all.addAll(edges.kernels());
        return all;
    }

    private static Kernel react() {
        Kernel kernel = cycleKernel("ReactTriangles", TRIANGLE);
        ShellTangent.Reaction reaction = ShellTangent.of(Newton.TANGENT.own().values())
                .apply(
                        vectors(GUESS, TRIANGLE_VERTEX),
                        Real.list(3, k -> EDGE_GUESS.via(TRIANGLE_EDGE.get(k)).real()));
        for (int k = 0; k < 3; k++) {
            kernel.set(CORNER_REACTION.part(k), reaction.forces().get(k));
            kernel.set(SIDE_REACTION.part(k).real(), reaction.moments().get(k));
        }
        return kernel;
    }

    private static Kernel start() {
        Kernel kernel = new Kernel("StartSolve", Domain.UNIFORM);
        for (Total total :
                List.of(Total.PROJECTION, Total.ALPHA, Total.GAIN, Total.LAST_GAIN, Total.CYCLES, Total.SOLVED)) {

            kernel.set(total.real(), Real.ZERO);
        }
        return kernel;
    }

    private static Real dot() {
        return Total.VERTEX_DOT.real().add(Total.EDGE_DOT.real());
    }

    private static Real ratio(Real a, Real b) {
        return b.above(0).select(a.div(b), Real.ZERO);
    }

    private static Kernel conjugate() {
        return cycleKernel("Conjugate", Domain.UNIFORM)
                .set(Total.BETA.real(), ratio(dot(), Total.PROJECTION.real()))
                .set(Total.PROJECTION.real(), dot());
    }

    private static Kernel stepLength() {
        return cycleKernel("StepLength", Domain.UNIFORM).set(Total.ALPHA.real(), ratio(Total.PROJECTION.real(), dot()));
    }

    /** Each cycle lowers the squared error, in the energy's norm, by exactly its gain (Hestenes and Stiefel 1952). */
    private static Kernel judge() {
        Real gain = Total.ALPHA.real().mul(Total.PROJECTION.real());
        Real total = Total.GAIN.real().add(gain);
        Real rate =
                gain.mul(Total.LAST_GAIN.real().inverse()).max(Real.of(FASTEST)).min(Real.of(SLOWEST));
        Real left = gain.mul(rate).div(Real.ONE.sub(rate));
        Real cycles = Total.CYCLES.real().add(1);
        Real negligible = cycles.below(Setting.POLISH.real()).select(Setting.FAINT.real(), Setting.NEGLIGIBLE.real());
        Real enough = total.mul(Setting.REDUCTION.real()).max(negligible);
        Real unfinished = enough.below(left)
                .select(cycles.below(Setting.MOST_CYCLES.real()).flag(), Real.ZERO);

        return cycleKernel("JudgeSolve", Domain.UNIFORM)
                .set(Total.GAIN.real(), total)
                .set(Total.LAST_GAIN.real(), gain)
                .set(Total.LEFT.real(), left)
                .set(Total.CYCLES.real(), cycles)
                .set(Total.SOLVED.real(), Real.ONE.sub(unfinished));
    }
}
