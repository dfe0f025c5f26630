package org.muslin.formulas.physics;

import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Sym;
import org.muslin.formulas.algebra.Vec3;

/**
 * J2 plasticity in plane stress, with linear isotropic hardening, by an implicit return map. Strain is in the elastic
 * law's own modes (area, then the two shears), scaled so that stress equals elastic strain. The yield surface is then
 * {@code roundness s0^2 + s1^2 + s2^2 = radius^2}.
 *
 * @param trial the strain, less the plastic strain that the step started with
 * @param radius at the start of the step
 * @param roundness (1 + poisson) / (3 (1 - poisson))
 * @param hardening the plastic modulus over three times the shear modulus
 */
public record Yield(Vec3 trial, Real radius, Real roundness, Real hardening) {
    /** Newton's method on one over the stress, which is nearly linear in the multiplier, is at rounding by then. */
    private static final int ITERATIONS = 4;

    private Vec3 weighted(Vec3 v) {
        return new Vec3(v.x().mul(roundness), v.y(), v.z());
    }

    private Vec3 relaxed(Vec3 v, Real multiplier) {
        Real shear = multiplier.add(1).inverse();
        return new Vec3(v.x().div(multiplier.fma(roundness, Real.ONE)), v.y().mul(shear), v.z().mul(shear));
    }

    /** The von Mises measure of a stress, which is the radius on the yield surface. */
    public Real size(Vec3 stress) {
        return weighted(stress).dot(stress).sqrt();
    }

    private Real multiplier() {
        Real multiplier = Real.ZERO;
        for (int i = 0; i < ITERATIONS; i++) {
            Vec3 stress = relaxed(trial, multiplier);
            Real overSize = size(stress).max(radius.mul(0.5)).inverse();
            Vec3 flow = weighted(stress).mul(overSize);
            Real inside = radius.mul(overSize);
            Real slope = inside.fma(flow.dot(relaxed(flow, multiplier)), hardening);
            Real excess = Real.ONE.sub(hardening.fma(multiplier, inside));
            multiplier = excess.fma(slope.inverse(), multiplier).positivePart();
        }
        return multiplier;
    }

    public Vec3 stress() {
        return relaxed(trial, multiplier());
    }

    /** The step's equivalent plastic strain, in the scale of the modes. The radius grows by the hardening times it. */
    public Real slip() {
        return multiplier().mul(size(stress()));
    }

    /** The derivative of the stress by the strain. */
    public Sym tangent() {
        Vec3 flow = weighted(stress()).mul(size(stress()).inverse());
        Vec3 normal = relaxed(flow, multiplier());
        Real resistance = hardening.fma(size(stress()).div(radius), flow.dot(normal));
        Vec3 diagonal = relaxed(Vec3.of(1, 1, 1), multiplier());
        return Sym.of(3, (i, j) -> i.equals(j) ? diagonal.get(i) : Real.ZERO)
                .addOuter(
                        normal,
                        multiplier().above(0).select(resistance.inverse().neg(), Real.ZERO));
    }
}
