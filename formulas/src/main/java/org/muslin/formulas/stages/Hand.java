package org.muslin.formulas.stages;

import static org.muslin.formulas.stages.Sheet.*;

import java.util.List;
import org.muslin.formulas.algebra.Column;
import org.muslin.formulas.algebra.Domain;
import org.muslin.formulas.algebra.Kernel;
import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Sym;
import org.muslin.formulas.algebra.Vec3;

/** A spring from a vertex to a hand. It joins the vertex's inertia and load, so the solver and contact need no word of it. */
final class Hand {
    /** Where the hand is at the step's end, the spring's stiffness in N/m, and the most that it pulls, in N. */
    private static final Column HAND = Domain.UNIFORM.column("hand", 5);

    private Hand() {}

    /** The spring is softened until its pull at the step's start is within the limit. */
    static List<Kernel> kernels() {
        Vec3 offset = HAND.vec().sub(ANCHOR.vec());
        Real reach = offset.sub(START.vec()).length();
        Real stiffness = HAND.get(4).div(reach.max(HAND.get(4).div(HAND.get(3))));
        return List.of(new Kernel("PullVertex", VERTEX)
                .set(INERTIA, INERTIA.sym().add(Sym.identity(stiffness)))
                .set(LOAD, offset.fma(stiffness, LOAD.vec())));
    }
}
