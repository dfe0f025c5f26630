package org.muslin.formulas.physics;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Sym;
import org.muslin.formulas.algebra.Vec3;

/**
 * A triangle's resistance to the stretches of its sides, as three independent modes: warp, weft and shear. Each is
 * scaled so that its energy, when taut, is half its square.
 *
 * @param modes what each side's stretch adds to each mode
 * @param yarns how the first two give way in compression
 */
public record Membrane(List<Vec3> modes, List<Yarn> yarns) {
    /**
     * A flat triangle's yarn is the chord of a curved one, so it must be able to shorten, or the mesh could not fold.
     * Compressed by y it pushes back with {@code slack y (1 + (crowding y)^2)}. The energy is convex.
     */
    public record Yarn(Real slack, Real crowding) {
        /**
         * The tangent eases from taut to slack over this share of {@code 1 / crowding}. If it jumped, yarns at the
         * kink would flip at every correction.
         */
        private static final double EASE = 0.05;

        private static Real compression(Real y) {
            return y.min(Real.ZERO);
        }

        private Real crowded(Real y) {
            return compression(y).mul(crowding);
        }

        private Real hardening(Real y) {
            return crowded(y).square().mul(slack);
        }

        Real energy(Real y) {
            Real soft = hardening(y).fma(Real.of(0.5), slack);
            return soft.fma(compression(y).square(), y.positivePart().square()).mul(0.5);
        }

        Real force(Real y) {
            return hardening(y).add(slack).fma(compression(y), y.positivePart());
        }

        Real tangent(Real y) {
            Real taut = Real.ONE
                    .sub(slack)
                    .div(crowded(y).fma(Real.of(-1 / EASE), Real.ONE).square());
            return hardening(y).fma(Real.of(3), slack).add(taut);
        }

        /** Never under the stiffness here, nor under the taut one. */
        Real bound(Real y) {
            return hardening(y).fma(Real.of(3), Real.ONE);
        }
    }

    private List<Real> each(List<Real> stretches, BiFunction<Yarn, Real, Real> yarn, UnaryOperator<Real> shear) {
        return Real.list(3, m -> {
            Real y = modes.get(m).dot(Vec3.of(stretches));
            return m < 2 ? yarn.apply(yarns.get(m), y) : shear.apply(y);
        });
    }

    Real energy(List<Real> stretches) {
        return Real.sum(3, each(stretches, Yarn::energy, y -> y.square().mul(0.5))::get);
    }

    /** The energy's derivative by the stretches. */
    public List<Real> tensions(List<Real> stretches) {
        return Vec3.blend(modes, each(stretches, Yarn::force, y -> y)).values();
    }

    /** Each mode's stiffness, for a step that is checked afterwards. */
    List<Real> tangents(List<Real> stretches) {
        return each(stretches, Yarn::tangent, y -> Real.ONE);
    }

    /** The same for a step that is not, and so must not overshoot when a yarn goes taut. */
    List<Real> bounds(List<Real> stretches) {
        return each(stretches, Yarn::bound, y -> Real.ONE);
    }

    /** The stiffness by the stretches, from that of each mode. */
    Sym stiffness(List<Real> ofModes) {
        Sym sum = Sym.identity(Real.ZERO);
        for (int m = 0; m < 3; m++) sum = sum.addOuter(modes.get(m), ofModes.get(m));
        return sum;
    }
}
