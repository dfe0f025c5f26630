package org.muslin.formulas.algebra;

import static org.assertj.core.api.Assertions.assertThat;
import static org.muslin.formulas.Numbers.assertClose;
import static org.muslin.formulas.Numbers.direction;
import static org.muslin.formulas.Numbers.positive;
import static org.muslin.formulas.Numbers.reals;
import static org.muslin.formulas.Numbers.vector;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import org.muslin.formulas.Seeded;

class SymTest {
    @Seeded
    void factorsSolve(@ForAll Random random) {
        for (int size : new int[] {1, 3, 6}) {
            Sym matrix = positive(random, size);
            List<Real> x = reals(random, size, 1);
            // The floor under the pivots stiffens the diagonal by a millionth.
            assertClose(matrix.factor().solve(matrix.mul(x)), x, 2e-5);
        }
    }

    @Seeded
    void aSingularMatrixStillGivesAStepDownhill(@ForAll Random random) {
        Sym matrix = Sym.identity(Real.ZERO).addOuter(direction(random), Real.ONE);
        Vec3 force = vector(random, 1);
        assertThat(matrix.factor().solve(force).dot(force).value()).isFinite().isPositive();
    }

    @Seeded
    void rowBoundsBoundTheMatrix(@ForAll Random random) {
        Sym matrix = new Sym(reals(random, 21, 1));
        List<Real> x = reals(random, 6, 1);
        assertThat(Real.dot(x, matrix.mul(x)).value())
                .isLessThanOrEqualTo(Real.sum(
                                6, i -> matrix.rowBound(i).mul(x.get(i).square()))
                        .value());
    }
}
