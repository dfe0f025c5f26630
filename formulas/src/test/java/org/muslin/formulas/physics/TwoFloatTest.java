package org.muslin.formulas.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import org.muslin.formulas.Seeded;
import org.muslin.formulas.algebra.Cell;
import org.muslin.formulas.algebra.Column;
import org.muslin.formulas.algebra.Domain;
import org.muslin.formulas.algebra.Real;

class TwoFloatTest {
    /** Loads keep a formula from being worked out at once in double precision. */
    private static final Column INPUT = Domain.UNIFORM.column("input", 8);

    /** Evaluates a formula as a kernel would. */
    private static float evaluate(Real formula, float... input) {
        List<Float> x = formula.arguments().stream()
                .map(argument -> evaluate(argument, input))
                .toList();
        return switch (formula.op()) {
            case CONSTANT -> (float) formula.value();
            case LOAD -> input[formula.detail(Cell.class).index()];
            case ADD -> x.get(0) + x.get(1);
            case SUB -> x.get(0) - x.get(1);
            case MUL -> x.get(0) * x.get(1);
            case NEG -> -x.get(0);
            case FMA -> Math.fma(x.get(0), x.get(1), x.get(2));
            default -> throw new IllegalArgumentException("not exact in two floats: " + formula.op());
        };
    }

    private static BigDecimal exact(float value) {
        return new BigDecimal(value);
    }

    @Seeded
    void aSumLosesNothing(@ForAll Random random) {
        float a = (float) Math.scalb(random.nextGaussian(), random.nextInt(40) - 20);
        float b = (float) random.nextGaussian();
        TwoFloat sum = TwoFloat.sum(INPUT.get(0), INPUT.get(1));
        assertThat(exact(evaluate(sum.high(), a, b)).add(exact(evaluate(sum.low(), a, b))))
                .isEqualByComparingTo(exact(a).add(exact(b)));
    }

    /** Plain floats would err by 2^-24 of the squared length, which is a million times the allowance here. */
    @Seeded
    void aStretchIsExactButForItsOwnRounding(@ForAll Random random, @ForAll boolean far) {
        float[] input = new float[8];
        BigDecimal squared = BigDecimal.ZERO;
        for (int axis = 0; axis < 3; axis++) {
            input[axis] = (float) ((far ? 100 : 0.003) * random.nextGaussian());
            input[3 + axis] = (float) (input[axis] + 0.01 * random.nextGaussian());
            squared = squared.add(
                    exact(input[3 + axis]).subtract(exact(input[axis])).pow(2));
        }
        double rest = squared.doubleValue() * (1 + random.nextGaussian() * Math.pow(10, -2 - random.nextInt(9)));
        input[6] = (float) rest;
        input[7] = (float) (rest - input[6]);
        double expected =
                squared.subtract(exact(input[6])).subtract(exact(input[7])).doubleValue() / 2;

        Real stretch = new TwoFloat(INPUT.get(6), INPUT.get(7))
                .stretch(INPUT.own().vec(0), INPUT.own().vec(3));
        assertThat((double) evaluate(stretch, input))
                .isCloseTo(expected, within(Math.ulp((float) expected) + Math.scalb(rest, -44)));
    }
}
