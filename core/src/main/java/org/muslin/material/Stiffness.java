package org.muslin.material;

/**
 * An orthotropic stiffness. For strain or curvature [[a, c], [c, b]] along warp and weft, the energy per area is
 * (warp a^2 + 2 coupling a b + weft b^2 + shear (2c)^2) / 2.
 */
public record Stiffness(double warp, double weft, double coupling, double shear) {
    /** Along the warp (0) or the weft (1). */
    public double along(int direction) {
        return direction == 0 ? warp : weft;
    }

    static Stiffness isotropic(double modulus, double poisson) {
        return new Stiffness(modulus, modulus, poisson * modulus, modulus * (1 - poisson) / 2);
    }
}
