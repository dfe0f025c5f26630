package org.muslin.formulas.stages;

import static org.muslin.formulas.stages.Sheet.*;

import java.util.List;
import org.muslin.formulas.algebra.Column;
import org.muslin.formulas.algebra.Kernel;
import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Sym;
import org.muslin.formulas.algebra.Vec3;
import org.muslin.formulas.physics.ShellElement;
import org.muslin.formulas.physics.ShellTangent;

/** The correction's nonlinear side: linearise the step's energy, apply a solution, and measure what it changed. */
final class Newton {
    static final Column TANGENT = TRIANGLE.column("tangent", ShellTangent.WIDTH);
    /** For each corner: the gradient, and its block of the smoother. */
    private static final Column CORNER_TERMS = TRIANGLE.triple("cornerTerms", 9);
    /** For each side: the moment, its entry of the smoother, and its three springs. */
    private static final Column SIDE_TERMS = TRIANGLE.triple("sideTerms", 5);

    /** The smoother: factors of each vertex's block, and one over each director's entry. */
    static final Column FACTORS = VERTEX.column("factors", 6);

    static final Column COMPLIANCE = EDGE.column("compliance", 1);
    /** The stiffness with which inertia, contacts or a pin hold a vertex in place. */
    static final Column GROUND = VERTEX.column("ground", 6);
    /** An edge as the coarse levels see it: its stiffness along itself, its tension, and its bending stiffness. */
    static final Column SPRINGS = EDGE.column("springs", 3);

    /** The iterate at the linearisation. */
    static final Column EDGE_VECTOR = EDGE.column("edgeVector", 3);

    private static final Column BASE_OFFSET = VERTEX.column("baseOffset", 3);
    private static final Column BASE_DIRECTOR = EDGE.column("baseDirector", 3);
    /**
     * The tensions when last measured. A step's first guess is stretched by its straight paths, often far more than
     * the cloth will be, and that false tension would make the first correction too stiff.
     */
    private static final Column LAST_TENSION = TRIANGLE.column("lastTension", 3);

    private static final Column BASE_ENERGY = TRIANGLE.column("baseEnergy", 1);

    /** The rows behind the totals from {@link Total#SHELL_CHANGE} and from {@link Total#INERTIA_CHANGE} on. */
    private static final Column SHELL_REPORT = TRIANGLE.column("shellReport", 2);

    private static final Column VERTEX_REPORT = VERTEX.column("vertexReport", 7);

    /**
     * A Jacobi smoother converges if twice its blocks bound the Hessian. An element's membrane is bounded by 3 times
     * its corners' blocks, and its bending by twice the row bounds of its corners and of its directors.
     */
    private static final double MEMBRANE_WEIGHT = 1.55;

    private static final double BENDING_WEIGHT = 1.05;

    private Newton() {}

    static List<Kernel> kernels() {
        return List.of(
                lineariseTriangles(),
                lineariseVertices(),
                lineariseEdges(),
                correctVertices(),
                correctEdges(),
                reportTriangles(),
                reportVertices());
    }

    private static Kernel lineariseTriangles() {
        ShellElement element = triangle();
        List<Real> tension =
                Setting.LAGGED.real().above(0).select(LAST_TENSION.own().values(), element.positiveTensions());
        Kernel kernel = new Kernel("LineariseTriangles", TRIANGLE)
                .set(BASE_ENERGY, element.energy())
                .set(TANGENT, ShellTangent.of(element, SIGNS.own().values()).under(Vec3.of(tension)));
        Sym coupling = Sym.of(3, element::bendingCoupling);
        for (int k = 0; k < 3; k++) {
            Sym block = element.membraneBlock(k)
                    .add(Sym.identity(tension.get((k + 1) % 3).add(tension.get((k + 2) % 3))))
                    .mul(Real.of(MEMBRANE_WEIGHT))
                    .addOuter(element.normal(), coupling.rowBound(k).mul(BENDING_WEIGHT));
            kernel.set(CORNER_TERMS.part(k), element.gradient(k), block);
            kernel.set(
                    SIDE_TERMS.part(k),
                    List.of(
                            element.moments().get(k).mul(SIGNS.get(k)),
                            element.bendingStiffness().rowBound(k).mul(BENDING_WEIGHT),
                            element.membraneStiffness().get(k, k),
                            tension.get(k),
                            element.bendingStiffness().get(k, k)));
        }
        return kernel;
    }

    private static Kernel lineariseVertices() {
        Column.View terms = CORNER_TERMS.via(CORNER_PART.get(0));
        Vec3 force = outerForce().sub(CORNER.sum(terms.vec())).add(Contacts.force());
        Sym ground = INERTIA.sym().add(Contacts.block());
        Sym block = ground.add(CORNER.sum(new Sym(terms.range(3, 6))));
        Vec3 residual = force.mul(FREE.real());
        return Contacts.withShares(new Kernel("LineariseVertices", VERTEX))
                .set(BASE_OFFSET, OFFSET.vec())
                .set(GROUND.own(), FREE.real().above(0).select(ground.values(), block.values()))
                .set(FACTORS, block.factor())
                .set(Gradients.RESIDUAL, residual)
                .set(Gradients.GUESS, block.factor().solve(residual))
                .set(Gradients.CORRECTION, Vec3.ZERO)
                .set(Gradients.SEARCH, Vec3.ZERO, Vec3.ZERO);
    }

    private static Kernel lineariseEdges() {
        Real residual = sumOfWings(SIDE_TERMS, 0).neg().mul(EDGE_FREE.real());
        Real compliance = sumOfWings(SIDE_TERMS, 1).inverse();
        return new Kernel("LineariseEdges", EDGE)
                .set(BASE_DIRECTOR, DIRECTOR.vec())
                .set(EDGE_VECTOR, edge())
                .set(
                        SPRINGS.own(),
                        Real.list(3, i -> sumOfWings(SIDE_TERMS, 2 + i).positivePart()))
                .set(COMPLIANCE, compliance)
                .set(Gradients.EDGE_RESIDUAL, residual)
                .set(Gradients.EDGE_GUESS, residual.mul(compliance))
                .set(Gradients.EDGE_CORRECTION, Real.ZERO)
                .set(Gradients.EDGE_SEARCH, Real.ZERO, Real.ZERO);
    }

    private static Kernel correctVertices() {
        return new Kernel("CorrectVertices", VERTEX)
                .set(OFFSET, Gradients.CORRECTION.vec().fma(Setting.DAMPED.real(), BASE_OFFSET.vec()));
    }

    private static Kernel correctEdges() {
        Real angle = Sweep.limited(Gradients.EDGE_CORRECTION.real().mul(Setting.DAMPED.real()));
        Vec3 moved = edge().unit();
        return new Kernel("CorrectEdges", EDGE)
                .set(
                        DIRECTOR,
                        ShellElement.turn(BASE_DIRECTOR.vec(), EDGE_VECTOR.vec().unit(), angle, moved));
    }

    /** Each element reports its own change: the difference of two totals would be rounding noise. */
    private static Kernel reportTriangles() {
        ShellElement element = triangle();
        List<Real> strain = Integration.strain(element);
        Real elastic = element.elasticEnergy(strain.subList(0, 3), strain.subList(3, 6));
        return new Kernel("ReportTriangles", TRIANGLE)
                .set(SHELL_REPORT, element.energy().sub(BASE_ENERGY.real()), elastic)
                .set(LAST_TENSION.own(), element.positiveTensions())
                .set(Integration.NEXT_STRAIN.own(), strain);
    }

    private static Kernel reportVertices() {
        Vec3 midway = OFFSET.vec().add(BASE_OFFSET.vec()).mul(0.5);
        Vec3 acceleration = Integration.newAcceleration();
        Vec3 last = Integration.ACCELERATION.vec();
        Real mass = MASS.real().mul(FREE.real());
        return new Kernel("ReportVertices", VERTEX)
                .set(
                        VERTEX_REPORT,
                        INERTIA.sym()
                                .mul(midway)
                                .sub(LOAD.vec())
                                .dot(OFFSET.vec().sub(BASE_OFFSET.vec())),
                        Integration.newVelocity().square().mul(mass).mul(0.5),
                        Integration.jolted()
                                .select(Integration.restartedVelocity(), Integration.newVelocity())
                                .square()
                                .mul(mass)
                                .mul(0.5),
                        Integration.travel().dot(Setting.GRAVITY_X.vec()).mul(mass),
                        acceleration.dot(Setting.GRAVITY_X.vec()).mul(mass),
                        acceleration.sub(last).square().mul(mass),
                        Gradients.CORRECTION.vec().square().mul(mass));
    }
}
