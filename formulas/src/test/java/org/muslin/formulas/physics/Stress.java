package org.muslin.formulas.physics;

import java.util.List;
import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Vec3;

/** The stress that the sides' tensions make, times the area, in axes of the element's plane. */
record Stress(double xx, double yy, double xy) {
    static Stress of(Specimen shell, List<Real> tensions) {
        Vec3 x = shell.tangent(0);
        Vec3 y = shell.normal().cross(x);
        Stress sum = new Stress(0, 0, 0);
        for (int k = 0; k < 3; k++) {
            Vec3 side = Specimen.side(shell.corners(), k);
            sum = sum.plus(
                    tensions.get(k).value(), side.dot(x).value(), side.dot(y).value());
        }
        return sum;
    }

    private Stress plus(double size, double x, double y) {
        return new Stress(xx + size * x * x, yy + size * y * y, xy + size * x * y);
    }

    /** The major principal value for a sign of 1, and the minor for -1. */
    double principal(int sign) {
        return (xx + yy) / 2 + sign * Math.hypot((xx - yy) / 2, xy);
    }

    Stress positivePart() {
        double angle = Math.atan2(2 * xy, xx - yy) / 2;
        return new Stress(0, 0, 0)
                .plus(Math.max(0, principal(1)), Math.cos(angle), Math.sin(angle))
                .plus(Math.max(0, principal(-1)), -Math.sin(angle), Math.cos(angle));
    }

    List<Real> values() {
        return Vec3.of(xx, yy, xy).values();
    }
}
