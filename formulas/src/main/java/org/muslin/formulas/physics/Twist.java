package org.muslin.formulas.physics;

import java.util.List;
import java.util.stream.Stream;
import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Reals;
import org.muslin.formulas.algebra.Sym;
import org.muslin.formulas.algebra.Vec3;

/** A small rigid motion (a move and a turn) at a point, or the force and torque that work on one. */
public record Twist(Vec3 linear, Vec3 angular) implements Reals {
    public static Twist of(List<Real> values) {
        return new Twist(Vec3.of(values), Vec3.of(values.subList(3, 6)));
    }

    /** The 6 x 6 stiffness of independent springs against moving and turning. */
    public static Sym stiffness(Sym linear, Sym angular) {
        return Sym.of(6, (i, j) -> i < 3 ? linear.get(i, j) : j < 3 ? Real.ZERO : angular.get(i - 3, j - 3));
    }

    /** A stiffness that acts at the end of an arm, as felt at the arm's start. */
    public static Sym stiffnessFrom(Sym stiffness, Vec3 arm) {
        return Sym.of(6, (i, j) -> {
            Twist unit = of(Real.list(6, k -> k == i ? Real.ONE : Real.ZERO));
            return unit.motionAt(arm).times(stiffness).loadFrom(arm).values().get(j);
        });
    }

    @Override
    public List<Real> values() {
        return Stream.concat(linear.values().stream(), angular.values().stream())
                .toList();
    }

    /** The same motion, at the end of an arm. */
    public Twist motionAt(Vec3 arm) {
        return new Twist(linear.add(angular.cross(arm)), angular);
    }

    /** A load that acts at the end of an arm, as felt at the arm's start. */
    public Twist loadFrom(Vec3 arm) {
        return new Twist(linear, angular.add(arm.cross(linear)));
    }

    public Twist times(Sym stiffness) {
        return of(stiffness.mul(values()));
    }

    public Twist mul(Real s) {
        return new Twist(linear.mul(s), angular.mul(s));
    }

    public Twist add(Twist b) {
        return new Twist(linear.add(b.linear), angular.add(b.angular));
    }

    public Twist sub(Twist b) {
        return new Twist(linear.sub(b.linear), angular.sub(b.angular));
    }
}
