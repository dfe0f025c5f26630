package org.muslin.formulas.stages;

import static org.muslin.formulas.stages.Sheet.*;

import java.util.List;
import java.util.function.IntFunction;
import org.muslin.formulas.algebra.Column;
import org.muslin.formulas.algebra.Link;
import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Sym;
import org.muslin.formulas.algebra.Vec3;
import org.muslin.formulas.physics.Membrane;
import org.muslin.formulas.physics.ShellElement;

/**
 * A corner's element gathered from its triangle, for meshes too large for a copy at every corner. The numbers are those
 * of the copies, so the results are the same.
 */
final class Lean {
    private static final Link TRIANGLE_OF = CORNER.link("cornerTriangle");
    /** Which of its triangle's corners it is. */
    private static final Column PLACE = CORNER.column("cornerPlace", 1);

    private Lean() {}

    static ShellElement corner() {
        ShellElement.Rest rest = rest(REST.via(TRIANGLE_OF));
        List<Vec3> modes = rest.membrane().modes().stream()
                .map(mode -> Vec3.of(turned(mode.values())))
                .toList();
        return Sheet.corner(
                new ShellElement.Rest(
                        new Membrane(modes, rest.membrane().yarns()),
                        Sym.of(3, (i, j) -> pick(first -> rest.bending().get((first + i) % 3, (first + j) % 3))),
                        turned(rest.cos()),
                        turned(rest.sin()),
                        rest.damping()),
                k -> SIDES.via(CORNER_PART.get(k)));
    }

    /** A number for each side, from the corner's own onward. */
    private static List<Real> turned(List<Real> sides) {
        return Real.list(3, k -> pick(first -> sides.get((first + k) % 3)));
    }

    private static Real pick(IntFunction<Real> byPlace) {
        Real later = PLACE.real().above(1).select(byPlace.apply(2), byPlace.apply(1));
        return PLACE.real().above(0).select(later, byPlace.apply(0));
    }
}
