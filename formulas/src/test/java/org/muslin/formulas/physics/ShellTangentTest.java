package org.muslin.formulas.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.muslin.formulas.Numbers.DIFFERENCE;
import static org.muslin.formulas.Numbers.ROUNDING;
import static org.muslin.formulas.Numbers.assertClose;
import static org.muslin.formulas.Numbers.derivatives;
import static org.muslin.formulas.Numbers.reals;
import static org.muslin.formulas.Numbers.vector;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import org.muslin.formulas.Seeded;
import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Sym;
import org.muslin.formulas.algebra.Vec3;

class ShellTangentTest {
    private static final List<Real> FORWARD = Real.list(3, k -> Real.ONE);

    private record Change(List<Vec3> moves, List<Real> turns) {
        static Change any(Random random) {
            return new Change(Vec3.list(3, i -> vector(random, 1)), reals(random, 3, 1));
        }

        static Change ofCorner(int corner, Vec3 move) {
            return new Change(Vec3.list(3, i -> i == corner ? move : Vec3.ZERO), Real.list(3, k -> Real.ZERO));
        }

        List<Real> times(ShellTangent tangent) {
            ShellTangent.Reaction reaction = tangent.apply(moves, turns);
            return Specimen.flat(reaction.forces(), reaction.moments());
        }

        Real dot(List<Real> loads) {
            return Real.dot(Specimen.flat(moves, turns), loads);
        }
    }

    private static List<Real> signs(Random random) {
        return Real.list(3, k -> Real.of(random.nextBoolean() ? 1 : -1));
    }

    @Seeded
    void itIsSymmetric(@ForAll Random random) {
        ShellTangent tangent = ShellTangent.of(Specimen.deformed(random, true).element(), signs(random));
        Change a = Change.any(random);
        Change b = Change.any(random);
        assertClose(a.dot(b.times(tangent)), b.dot(a.times(tangent)), ROUNDING);
    }

    /** Elimination leaves no negative pivot, which random changes alone would seldom reveal. */
    @Seeded
    void itIsPositiveSemiDefiniteEvenInCompression(@ForAll Random random) {
        ShellTangent tangent = ShellTangent.of(Specimen.deformed(random, true).element(), signs(random));
        int size = 12;
        double[][] matrix = new double[size][];
        for (int row : IntStream.range(0, size).toArray()) {
            List<Real> unit = Real.list(size, i -> Real.of(i == row ? 1 : 0));
            Change change = new Change(Vec3.list(3, i -> Vec3.of(unit.subList(3 * i, size))), unit.subList(9, size));
            matrix[row] =
                    change.times(tangent).stream().mapToDouble(Real::value).toArray();
            matrix[row][row] += 1e-8;
        }
        for (int pivot = 0; pivot < size; pivot++) {
            assertThat(matrix[pivot][pivot]).isPositive();
            for (int row = pivot + 1; row < size; row++) {
                double factor = matrix[row][pivot] / matrix[pivot][pivot];
                for (int i = pivot; i < size; i++) matrix[row][i] -= factor * matrix[pivot][i];
            }
        }
    }

    @Seeded
    void atRestItIsTheDerivativeOfTheForces(@ForAll Random random, @ForAll boolean damped) {
        assertDerivative(Specimen.atRest(random, damped).solid(), random);
    }

    @Seeded
    void inPureTensionItIsTheDerivativeOfTheForces(@ForAll Random random, @ForAll boolean damped) {
        Specimen taut = Stream.generate(
                        () -> Specimen.atRest(random, damped).solid().stretched(random))
                .filter(shell -> Stress.of(shell, shell.element().tensions()).principal(-1) > 0.01)
                .findFirst()
                .orElseThrow();
        assertDerivative(taut, random);
    }

    /** The tangent's turns and moments are about the mesh's edges, and the element's about its own sides. */
    private static void assertDerivative(Specimen shell, Random random) {
        List<Real> signs = signs(random);
        Change change = Change.any(random);
        List<Real> turns = Real.list(3, k -> change.turns.get(k).mul(signs.get(k)));
        List<Real> slopes =
                derivatives(h -> shell.displaced(change.moves, turns, h).loads());
        List<Real> expected =
                Real.list(12, i -> i < 9 ? slopes.get(i) : slopes.get(i).mul(signs.get(i - 9)));
        assertClose(change.times(ShellTangent.of(shell.element(), signs)), expected, DIFFERENCE);
    }

    @Seeded
    void aCornersBlocksAreItsDiagonal(@ForAll Random random) {
        ShellElement element = Specimen.deformed(random, true).element();
        List<Real> tensions = element.positiveTensions();
        Vec3 move = vector(random, 1);
        for (int corner = 0; corner < 3; corner++) {
            Sym block = element.membraneBlock(corner)
                    .add(Sym.identity(tensions.get((corner + 1) % 3).add(tensions.get((corner + 2) % 3))))
                    .addOuter(element.normal(), element.bendingCoupling(corner, corner));
            List<Real> reaction = Change.ofCorner(corner, move).times(ShellTangent.of(element, FORWARD));
            assertClose(block.mul(move), Vec3.of(reaction.subList(3 * corner, 12)), ROUNDING);
        }
    }

    @Seeded
    void withoutTensionCornersCoupleAlongTheNormalByBendingAlone(@ForAll Random random) {
        ShellElement element =
                Specimen.atRest(random, true).bent(reals(random, 3, 1)).element();
        ShellTangent tangent = ShellTangent.of(element, signs(random));
        for (int a = 0; a < 3; a++) {
            for (int b = 0; b < 3; b++) {
                Real coupling = Change.ofCorner(a, element.normal())
                        .dot(Change.ofCorner(b, element.normal()).times(tangent));
                assertClose(element.bendingCoupling(a, b), coupling, ROUNDING);
            }
        }
    }

    @Seeded
    void itSurvivesBeingStored(@ForAll Random random) {
        ShellTangent tangent = ShellTangent.of(Specimen.deformed(random, true).element(), signs(random));
        assertThat(ShellTangent.of(tangent.values())).isEqualTo(tangent);
    }
}
