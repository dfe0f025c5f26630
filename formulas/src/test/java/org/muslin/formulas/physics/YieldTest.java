package org.muslin.formulas.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.muslin.formulas.Numbers.assertClose;
import static org.muslin.formulas.Numbers.between;
import static org.muslin.formulas.Numbers.derivatives;
import static org.muslin.formulas.Numbers.vector;

import java.util.Random;
import net.jqwik.api.ForAll;
import org.muslin.formulas.Seeded;
import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Vec3;

class YieldTest {
    private static Yield strained(Random random, double most) {
        return new Yield(vector(random, most), Real.ONE, between(random, 1.0 / 3, 1), between(random, 0, 0.2));
    }

    @Seeded
    void withinTheYieldSurfaceItIsElastic(@ForAll Random random) {
        Yield law = strained(random, 0.5);
        assertClose(law.stress(), law.trial(), 1e-12);
        assertThat(law.slip().value()).isZero();
    }

    @Seeded
    void beyondItTheStressReturnsToTheHardenedSurface(@ForAll Random random) {
        Yield law = strained(random, 100);
        Real hardened = law.hardening().fma(law.slip(), law.radius());
        assertClose(law.size(law.stress()), hardened.min(law.size(law.trial())), 1e-6);
    }

    @Seeded
    void theTangentIsTheSlopeOfTheStress(@ForAll Random random) {
        Yield law = strained(random, 4);
        Vec3 change = vector(random, 1);
        Vec3 slope = Vec3.of(derivatives(
                h -> new Yield(change.mul(h).add(law.trial()), law.radius(), law.roundness(), law.hardening())
                        .stress()
                        .values()));
        assertClose(law.tangent().mul(change), slope, 1e-4);
    }
}
