package org.muslin.formulas.physics;

import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Vec3;

/** A number held as a rounded value and its rounding error, which doubles a float's precision. */
public record TwoFloat(Real high, Real low) {
    /** The exact sum (Knuth's two-sum). */
    public static TwoFloat sum(Real a, Real b) {
        Real high = a.add(b);
        Real fromB = high.sub(a);
        return new TwoFloat(high, a.sub(high.sub(fromB)).add(b.sub(fromB)));
    }

    /** What rounding takes from {@code a + b}. */
    public static Vec3 error(Vec3 a, Vec3 b) {
        return Vec3.of(Real.list(3, axis -> sum(a.get(axis), b.get(axis)).low));
    }

    /**
     * Half of {@code |to - from|^2} less this squared length. In plain floats the rounding of that difference is a
     * force of many vertex weights in a metal sheet.
     */
    public Real stretch(Vec3 from, Vec3 to) {
        Vec3 span = to.sub(from);
        Real total = Real.ZERO;
        Real error = span.dot(error(to, from.neg())).mul(2);
        for (Real c : span.values()) {
            TwoFloat next = total.equals(Real.ZERO) ? new TwoFloat(c.square(), Real.ZERO) : sum(total, c.square());
            error = error.add(next.low).add(c.fma(c, c.square().neg()));
            total = next.high;
        }
        return total.sub(high).add(error.sub(low)).mul(0.5);
    }
}
