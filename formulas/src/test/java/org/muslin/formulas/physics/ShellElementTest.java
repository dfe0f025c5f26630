package org.muslin.formulas.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.muslin.formulas.Numbers.DIFFERENCE;
import static org.muslin.formulas.Numbers.ROUNDING;
import static org.muslin.formulas.Numbers.assertClose;
import static org.muslin.formulas.Numbers.axes;
import static org.muslin.formulas.Numbers.derivative;
import static org.muslin.formulas.Numbers.gradient;
import static org.muslin.formulas.Numbers.reals;
import static org.muslin.formulas.Numbers.vector;

import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import org.muslin.formulas.Seeded;
import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Vec3;

class ShellElementTest {
    private static final List<Vec3> STILL = Vec3.list(3, i -> Vec3.ZERO);
    private static final List<Real> UNTURNED = Real.list(3, k -> Real.ZERO);

    @Seeded
    void theForceOnACornerIsTheSlopeOfTheEnergy(@ForAll Random random, @ForAll boolean damped) {
        Specimen shell = Specimen.deformed(random, damped);
        for (int corner : List.of(0, 1, 2)) {
            Vec3 slope = gradient(
                    move -> shell.displaced(Vec3.list(3, i -> i == corner ? move : Vec3.ZERO), UNTURNED, 1)
                            .element()
                            .energy(),
                    Vec3.ZERO);
            assertClose(shell.element().gradient(corner), slope, DIFFERENCE);
        }
    }

    @Seeded
    void theMomentAtASideIsTheSlopeOfTheEnergy(@ForAll Random random, @ForAll boolean damped) {
        Specimen shell = Specimen.deformed(random, damped);
        List<Real> slopes = Real.list(
                3,
                side -> derivative(h -> shell.displaced(STILL, Real.list(3, k -> Real.of(k == side ? 1 : 0)), h)
                        .element()
                        .energy()));
        assertClose(shell.element().moments(), slopes, DIFFERENCE);
    }

    @Seeded
    void aBendIsTwiceTheTangentOfHalfItsAngle(@ForAll Random random) {
        List<Real> angles = reals(random, 3, 2.5);
        ShellElement element =
                Specimen.atRest(random, false).stretched(random).bent(angles).element();
        assertClose(
                element.bends(),
                Real.list(3, k -> Real.of(2 * Math.tan(angles.get(k).value() / 2))),
                ROUNDING);
    }

    @Seeded
    void aBendGoesOnRisingUntilTheHingeIsFoldedFlat(@ForAll Random random) {
        Specimen shell = Specimen.atRest(random, false);
        double before = 0;
        for (int degrees = 1; degrees < 180; degrees++) {
            Real angle = Real.of(Math.toRadians(degrees));
            List<Real> bends =
                    shell.bent(List.of(angle, angle.neg(), Real.ZERO)).element().bends();
            assertThat(bends.get(0).value() - before).isBetween(Math.toRadians(0.99), Math.toRadians(20));
            assertClose(bends.get(1), bends.get(0).neg(), 1e-6);
            before = bends.get(0).value();
        }
    }

    @Seeded
    void aSharpHingeIsAsStiffAsItsMomentIsSteep(@ForAll Random random) {
        Specimen shell = Specimen.atRest(random, false);
        double angle = Math.toRadians(random.nextDouble(60, 140));
        double turn = 1e-4;
        List<ShellElement> bent = DoubleStream.of(angle - turn, angle, angle + turn)
                .mapToObj(a ->
                        shell.bent(List.of(Real.of(a), Real.ZERO, Real.ZERO)).element())
                .toList();
        Real rise = bent.get(2).moments().get(0).sub(bent.get(0).moments().get(0));
        assertThat(bent.get(1).bendingStiffness().get(0, 0).value() * 2 * turn / rise.value())
                .isBetween(0.999, 1.001);
    }

    @Seeded
    void rigidMotionGivesNoForceAndNoEnergy(@ForAll Random random, @ForAll boolean damped) {
        Specimen shell = Specimen.atRest(random, damped).rigidlyMoved(axes(random), vector(random, 100));
        assertClose(shell.element().energy(), Real.ZERO, ROUNDING);
        assertClose(shell.loads(), Specimen.flat(STILL, UNTURNED), ROUNDING);
    }

    @Seeded
    void dampingLeavesTheRigidMotionOfADeformedElementAlone(@ForAll Random random) {
        Specimen before = Specimen.deformed(random, true);
        Specimen after = before.remembering(before.strains()).rigidlyMoved(axes(random), vector(random, 100));
        assertClose(after.loads(), after.undamped().loads(), ROUNDING);
    }

    @Seeded
    void dampingAddsTheRelaxationTimeTimesTheRateOfTension(@ForAll Random random) {
        Specimen shell = Specimen.deformed(random, true);
        Real time = shell.rest().damping().mul(Specimen.RATE);
        List<Real> now = shell.strains();
        List<Real> effective =
                Real.list(3, k -> now.get(k).sub(shell.last().get(k)).fma(time, now.get(k)));
        assertClose(shell.element().tensions(), shell.rest().membrane().tensions(effective), ROUNDING);
    }

    @Seeded
    void aYarnsTangentLiesBetweenItsStiffnessAndTheSweepsBound(@ForAll Random random) {
        Membrane.Yarn yarn =
                Specimen.atRest(random, false).rest().membrane().yarns().get(0);
        Real strain = reals(random, 1, 1).get(0);
        double stiffness = derivative(h -> yarn.force(strain.add(h))).value();
        assertThat(stiffness).isPositive();
        assertThat(yarn.tangent(strain).value())
                .isBetween(stiffness * (1 - 1e-6), yarn.bound(strain).value() + 1e-12);
    }

    @Seeded
    void forcesAndTorquesSumToZero(@ForAll Random random, @ForAll boolean damped) {
        Specimen shell = Specimen.deformed(random, damped);
        ShellElement element = shell.element();
        Vec3 force = Vec3.ZERO;
        Vec3 torque = Vec3.blend(Vec3.list(3, shell::tangent), element.moments());
        for (int corner = 0; corner < 3; corner++) {
            force = force.add(element.gradient(corner));
            torque = torque.add(shell.corners().get(corner).cross(element.gradient(corner)));
        }
        assertClose(force, Vec3.ZERO, ROUNDING);
        assertClose(torque, Vec3.ZERO, ROUNDING);
    }

    @Seeded
    void aBlockHasNoMembraneStiffnessAlongTheNormal(@ForAll Random random) {
        Specimen shell = Specimen.deformed(random, true);
        for (int corner = 0; corner < 3; corner++) {
            assertClose(shell.element().membraneBlock(corner).mul(shell.normal()), Vec3.ZERO, ROUNDING);
        }
    }

    @Seeded
    void positiveTensionsAreThePositivePartOfTheStress(@ForAll Random random) {
        Specimen shell = Specimen.deformed(random, true);
        Stress stress = Stress.of(shell, shell.element().tensions());
        Stress kept = Stress.of(shell, shell.element().positiveTensions());
        assertClose(kept.values(), stress.positivePart().values(), ROUNDING);
    }
}
