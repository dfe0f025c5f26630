package org.muslin.formulas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Reals;
import org.muslin.formulas.algebra.Sym;
import org.muslin.formulas.algebra.Vec3;

/** Draws and comparisons of constants, on which formulas evaluate in double precision. All are of order one. */
public final class Numbers {
    /** What rounding leaves of an identity, and what it and truncation leave of a central difference. */
    public static final double ROUNDING = 1e-10;

    public static final double DIFFERENCE = 1e-6;
    private static final double STEP = 1e-6;

    private Numbers() {}

    public static Real between(Random random, double low, double high) {
        return Real.of(low + (high - low) * random.nextDouble());
    }

    public static List<Real> reals(Random random, int count, double size) {
        return Real.list(count, i -> between(random, -size, size));
    }

    public static Vec3 vector(Random random, double size) {
        return Vec3.of(reals(random, 3, size));
    }

    public static Vec3 direction(Random random) {
        return Vec3.of(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                .unit();
    }

    /** The columns of a rotation. */
    public static List<Vec3> axes(Random random) {
        Vec3 x = direction(random);
        Vec3 y = direction(random).across(x).unit();
        return List.of(x, y, x.cross(y));
    }

    /** A matrix whose eigenvalues are at least a half. */
    public static Sym positive(Random random, int size) {
        List<Real> root = reals(random, size * size, 1);
        return Sym.of(
                size,
                (i, j) -> Real.dot(root.subList(i * size, (i + 1) * size), root.subList(j * size, (j + 1) * size))
                        .add(i.equals(j) ? 0.5 : 0));
    }

    /** The derivatives at zero, by central differences. */
    public static List<Real> derivatives(DoubleFunction<List<Real>> function) {
        List<Real> ahead = function.apply(STEP);
        List<Real> behind = function.apply(-STEP);
        return Real.list(ahead.size(), i -> ahead.get(i).sub(behind.get(i)).mul(0.5 / STEP));
    }

    public static Real derivative(DoubleFunction<Real> function) {
        return derivatives(h -> List.of(function.apply(h))).get(0);
    }

    public static Vec3 gradient(Function<Vec3, Real> function, Vec3 at) {
        List<Vec3> units = List.of(Vec3.of(1, 0, 0), Vec3.of(0, 1, 0), Vec3.of(0, 0, 1));
        return Vec3.of(Real.list(
                3, axis -> derivative(h -> function.apply(units.get(axis).mul(h).add(at)))));
    }

    /** The tolerance is absolute up to one, and relative beyond. */
    public static void assertClose(Real actual, Real expected, double tolerance) {
        assertThat(actual.value())
                .isFinite()
                .isCloseTo(expected.value(), within(tolerance * Math.max(1, Math.abs(expected.value()))));
    }

    public static void assertClose(List<Real> actual, List<Real> expected, double tolerance) {
        assertThat(actual).hasSameSizeAs(expected);
        for (int i = 0; i < actual.size(); i++) assertClose(actual.get(i), expected.get(i), tolerance);
    }

    public static void assertClose(Reals actual, Reals expected, double tolerance) {
        assertClose(actual.values(), expected.values(), tolerance);
    }
}
