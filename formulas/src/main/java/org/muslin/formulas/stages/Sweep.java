package org.muslin.formulas.stages;

import static org.muslin.formulas.stages.Sheet.*;

import java.util.List;
import org.muslin.formulas.algebra.Column;
import org.muslin.formulas.algebra.Kernel;
import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Sym;
import org.muslin.formulas.algebra.Vec3;
import org.muslin.formulas.physics.ShellElement;

/** Vertex Block Descent (Chen et al. 2024): a Newton step for each vertex of one colour, and one for each director. */
final class Sweep {
    /** The membrane's shear stiffness at a vertex, in N/m. */
    private static final Column SHEAR = VERTEX.column("shear", 1);
    /** For each side: the moment on its director, and a bound on its stiffness. */
    private static final Column HINGE = TRIANGLE.triple("hinge", 2);
    /** The offsets after the last sweep and the one before. */
    private static final Column EARLIER = VERTEX.column("earlier", 6);

    /** The most that a director turns at once, in radians: beyond it the bend is far from linear. */
    static final double LARGEST_TURN = 1;

    private Sweep() {}

    static List<Kernel> kernels() {
        return List.of(
                moveVertices("MoveVertices", corner()),
                moveVertices("MoveLeanVertices", Lean.corner()),
                bendTriangles(),
                turnDirectors(),
                new Kernel("StartChebyshev", VERTEX).set(EARLIER, OFFSET.vec(), OFFSET.vec()),
                accelerate());
    }

    private static Kernel moveVertices(String name, ShellElement element) {
        Vec3 force = outerForce().sub(CORNER.sum(element.gradient(0))).add(Contacts.force());
        Sym block = INERTIA.sym()
                .add(CORNER.sum(element.block(0)))
                .add(Contacts.block())
                .add(Sym.identity(SHEAR.real().mul(Setting.ISOTROPY.real())));
        return new Kernel(name, VERTEX)
                .set(OFFSET, OFFSET.vec().add(block.factor().solve(force)));
    }

    private static Kernel bendTriangles() {
        Kernel kernel = new Kernel("BendTriangles", TRIANGLE);
        ShellElement element = triangle();
        for (int k = 0; k < 3; k++) {
            Real moment = element.moments().get(k).mul(SIGNS.get(k));
            kernel.set(HINGE.part(k), List.of(moment, element.bendingStiffness().rowBound(k)));
        }
        return kernel;
    }

    /** All directors turn at once. Each takes its row's bound as its stiffness, so together they cannot overshoot. */
    private static Kernel turnDirectors() {
        Vec3 tangent = edge().unit();
        Real angle = sumOfWings(HINGE, 0).neg().mul(sumOfWings(HINGE, 1).inverse());
        return new Kernel("TurnDirectors", EDGE)
                .set(DIRECTOR, ShellElement.turn(DIRECTOR.vec(), tangent, limited(angle), tangent));
    }

    static Real limited(Real angle) {
        return angle.min(Real.of(LARGEST_TURN)).max(Real.of(-LARGEST_TURN));
    }

    private static Kernel accelerate() {
        Vec3 beforeLast = EARLIER.own().vec(3);
        Vec3 offset = OFFSET.vec().sub(beforeLast).fma(Setting.CHEBYSHEV.real(), beforeLast);
        return new Kernel("Accelerate", VERTEX).set(OFFSET, offset).set(EARLIER, offset, EARLIER.vec());
    }
}
