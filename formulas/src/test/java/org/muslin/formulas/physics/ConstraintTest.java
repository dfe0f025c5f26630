package org.muslin.formulas.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.muslin.formulas.Numbers.DIFFERENCE;
import static org.muslin.formulas.Numbers.ROUNDING;
import static org.muslin.formulas.Numbers.assertClose;
import static org.muslin.formulas.Numbers.between;
import static org.muslin.formulas.Numbers.derivatives;
import static org.muslin.formulas.Numbers.direction;
import static org.muslin.formulas.Numbers.gradient;
import static org.muslin.formulas.Numbers.vector;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import org.muslin.formulas.Seeded;
import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Vec3;

class ConstraintTest {
    enum State {
        STICKING,
        SLIPPING,
        APART
    }

    /** A contact that is in a given state at a point. */
    private record Case(Constraint law, Vec3 point, Real depth, Vec3 slid) {
        static Case in(State state, Random random) {
            Vec3 normal = direction(random);
            Vec3 point = vector(random, 1);
            Real depth = between(random, 0.1, 1).mul(state == State.APART ? -1 : 1);
            Real hold = between(random, 0.5, 5);
            Vec3 slid = direction(random).across(normal).unit().mul(between(random, 0.1, 1));
            Real reserve = switch (state) {
                case STICKING -> between(random, 1.1, 3);
                case SLIPPING -> between(random, 0.1, 0.9);
                case APART -> Real.ZERO;
            };
            Constraint law = new Constraint(
                    normal,
                    normal.fma(between(random, -1, 1), slid).sub(point),
                    depth.add(normal.dot(point)).neg(),
                    between(random, 0.5, 5),
                    hold,
                    slid.length().mul(hold).mul(reserve));
            return new Case(law, point, depth, slid);
        }
    }

    @Seeded
    void theForceIsMinusTheSlopeOfTheEnergy(@ForAll Random random, @ForAll State state) {
        Case c = Case.in(state, random);
        assertClose(c.law.force(c.point), gradient(c.law::energy, c.point).neg(), DIFFERENCE);
    }

    @Seeded
    void itPushesLikeASpringAndHoldsUpToCoulombsLimit(@ForAll Random random, @ForAll State state) {
        Case c = Case.in(state, random);
        Vec3 push = c.law.normal().mul(c.depth.mul(c.law.stiffness()));
        Vec3 expected = switch (state) {
            case STICKING -> push.sub(c.slid.mul(c.law.hold()));
            case SLIPPING -> push.sub(c.slid.unit().mul(c.law.limit()));
            case APART -> Vec3.ZERO;
        };
        assertClose(c.law.force(c.point), expected, ROUNDING);
    }

    @Seeded
    void whileItSticksTheHessianIsTheDerivativeOfTheForce(@ForAll Random random) {
        Case c = Case.in(State.STICKING, random);
        Vec3 move = direction(random);
        List<Real> slope =
                derivatives(h -> c.law.force(move.mul(h).add(c.point)).neg().values());
        assertClose(c.law.hessian(c.point, Real.ZERO).mul(move.values()), slope, DIFFERENCE);
    }

    @Seeded
    void theHessianBoundsFrictionsEnergyFromAbove(@ForAll Random random, @ForAll State state) {
        Case c = Case.in(state, random);
        Vec3 move = vector(random, 3).across(c.law.normal());
        Real model = c.law.energy(c.point)
                .sub(c.law.force(c.point).dot(move))
                .add(c.law.hessian(c.point, Real.ZERO).mul(move).dot(move).mul(0.5));
        assertThat(c.law.energy(c.point.add(move)).value()).isLessThan(model.value() + ROUNDING);
    }

    @Seeded
    void aPointOnItsAnchorFeelsNoFriction(@ForAll Random random) {
        Constraint law = Case.in(State.STICKING, random).law;
        assertClose(law.friction(law.slip().neg()), Vec3.ZERO, ROUNDING);
    }
}
