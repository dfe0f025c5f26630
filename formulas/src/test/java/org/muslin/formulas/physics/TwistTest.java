package org.muslin.formulas.physics;

import static org.muslin.formulas.Numbers.ROUNDING;
import static org.muslin.formulas.Numbers.assertClose;
import static org.muslin.formulas.Numbers.between;
import static org.muslin.formulas.Numbers.positive;
import static org.muslin.formulas.Numbers.reals;
import static org.muslin.formulas.Numbers.vector;

import java.util.Random;
import net.jqwik.api.ForAll;
import org.muslin.formulas.Seeded;
import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Sym;
import org.muslin.formulas.algebra.Vec3;

class TwistTest {
    private static Twist any(Random random) {
        return Twist.of(reals(random, 6, 1));
    }

    private static Real work(Twist motion, Twist load) {
        return Real.dot(motion.values(), load.values());
    }

    @Seeded
    void aLoadDoesTheSameWorkAtEitherEndOfAnArm(@ForAll Random random) {
        Twist motion = any(random);
        Twist load = any(random);
        Vec3 arm = vector(random, 2);
        assertClose(work(motion, load.loadFrom(arm)), work(motion.motionAt(arm), load), ROUNDING);
    }

    @Seeded
    void aStiffnessStoresTheSameEnergyAtEitherEndOfAnArm(@ForAll Random random) {
        Twist motion = any(random);
        Sym stiffness = positive(random, 6);
        Vec3 arm = vector(random, 2);
        Twist far = motion.motionAt(arm);
        assertClose(
                work(motion, motion.times(Twist.stiffnessFrom(stiffness, arm))),
                work(far, far.times(stiffness)),
                ROUNDING);
    }

    @Seeded
    void aTurnAboutZMovesTheEndOfAnArmAlongXTowardY(@ForAll Random random) {
        Real length = between(random, 0.1, 2);
        Twist turn = new Twist(Vec3.ZERO, Vec3.of(0, 0, 1));
        assertClose(
                turn.motionAt(Vec3.of(1, 0, 0).mul(length)).linear(),
                Vec3.of(0, 1, 0).mul(length),
                ROUNDING);
    }
}
