package org.muslin.formulas.algebra;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A vector in space. */
public record Vec3(Real x, Real y, Real z) implements Reals {
    public static final Vec3 ZERO = of(0, 0, 0);

    public static Vec3 of(double x, double y, double z) {
        return new Vec3(Real.of(x), Real.of(y), Real.of(z));
    }

    public static Vec3 of(List<Real> values) {
        return new Vec3(values.get(0), values.get(1), values.get(2));
    }

    public static List<Vec3> list(int size, IntFunction<Vec3> element) {
        return IntStream.range(0, size).mapToObj(element).toList();
    }

    /** The sum of the vectors, each times its weight. */
    public static Vec3 blend(List<Vec3> vectors, List<Real> weights) {
        Vec3 sum = ZERO;
        for (int i = 0; i < vectors.size(); i++) sum = vectors.get(i).fma(weights.get(i), sum);
        return sum;
    }

    @Override
    public List<Real> values() {
        return List.of(x, y, z);
    }

    public Real get(int axis) {
        return values().get(axis);
    }

    public Vec3 map(UnaryOperator<Real> f) {
        return new Vec3(f.apply(x), f.apply(y), f.apply(z));
    }

    public Vec3 add(Vec3 b) {
        return new Vec3(x.add(b.x), y.add(b.y), z.add(b.z));
    }

    public Vec3 sub(Vec3 b) {
        return new Vec3(x.sub(b.x), y.sub(b.y), z.sub(b.z));
    }

    public Vec3 neg() {
        return map(Real::neg);
    }

    public Vec3 mul(Real s) {
        return map(c -> c.mul(s));
    }

    public Vec3 mul(double s) {
        return mul(Real.of(s));
    }

    /** {@code this * s + b}. */
    public Vec3 fma(Real s, Vec3 b) {
        return new Vec3(x.fma(s, b.x), y.fma(s, b.y), z.fma(s, b.z));
    }

    public Real dot(Vec3 b) {
        return Real.dot(values(), b.values());
    }

    public Vec3 cross(Vec3 b) {
        return new Vec3(
                y.fma(b.z, z.mul(b.y).neg()),
                z.fma(b.x, x.mul(b.z).neg()),
                x.fma(b.y, y.mul(b.x).neg()));
    }

    public Real square() {
        return dot(this);
    }

    public Real length() {
        return square().sqrt();
    }

    /** The direction; zero for the zero vector. */
    public Vec3 unit() {
        return mul(length().inverse());
    }

    /** The part that is square to a unit vector. */
    public Vec3 across(Vec3 unit) {
        return unit.fma(dot(unit).neg(), this);
    }
}
