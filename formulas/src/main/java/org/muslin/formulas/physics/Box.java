package org.muslin.formulas.physics;

import java.util.List;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Reals;

/**
 * Bounds on something that moves through a step: one box for the start and one for the end, so that two things which
 * move together stay apart however far they go. Each corner is the start's three coordinates, then the end's.
 */
public record Box(List<Real> low, List<Real> high) implements Reals {
    public static final int WIDTH = 12;

    public static Box of(List<Real> values) {
        return new Box(values.subList(0, 6), values.subList(6, WIDTH));
    }

    @Override
    public List<Real> values() {
        return Stream.concat(low.stream(), high.stream()).toList();
    }

    private static List<Real> each(List<Real> a, List<Real> b, BinaryOperator<Real> operation) {
        return Real.list(6, i -> operation.apply(a.get(i), b.get(i)));
    }

    public Box join(Box other) {
        return new Box(each(low, other.low, Real::min), each(high, other.high, Real::max));
    }

    public Box widen(Real by) {
        return new Box(
                Real.list(6, i -> low.get(i).sub(by)),
                Real.list(6, i -> high.get(i).add(by)));
    }

    /** Positive if one box is beyond the other along an axis, at both ends of the step and so all through it. */
    public Real gap(Box other) {
        return Stream.of(each(low, other.high, Real::sub), each(other.low, high, Real::sub))
                .flatMap(gaps -> Real.list(3, axis -> gaps.get(axis).min(gaps.get(3 + axis))).stream())
                .reduce(Real::max)
                .orElseThrow();
    }
}
