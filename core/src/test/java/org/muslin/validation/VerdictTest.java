package org.muslin.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.muslin.validation.Reading.Verdict.ALIKE;
import static org.muslin.validation.Reading.Verdict.DIFFERS;
import static org.muslin.validation.Reading.Verdict.FAIL;
import static org.muslin.validation.Reading.Verdict.PASS;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.muslin.Device;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Body;
import org.muslin.scene.Cloth;
import org.muslin.scene.Scene;

class VerdictTest {
    @Test
    void aToleranceHoldsOnBothSides() {
        assertThat(List.of(96.9, 97.1, 102.9, 103.1))
                .map(value -> Reading.of("w", value, "").withinPercent(3, 100).verdict())
                .containsExactly(FAIL, PASS, PASS, FAIL);
    }

    @Test
    void notANumberPassesNothing() {
        Reading lost = Reading.of("w", Double.NaN, "");

        assertThat(List.of(lost.withinPercent(3, 1), lost.within(1, 0), lost.under(1), lost.over(0), lost.exactly(0)))
                .map(Reading::verdict)
                .containsOnly(FAIL);
    }

    @Test
    void aFigureUnlikeAnotherEnginesIsShownAndDoesNotFail() {
        Result result = run(new Case(
                "unlike",
                true,
                bench -> List.of(-9.0, 2.9, 3.1, 26.9, 27.1)
                        .forEach(value ->
                                bench.report(Reading.of("sag", value, "mm").like(9)))));

        assertThat(result.readings()).map(Reading::verdict).containsExactly(DIFFERS, DIFFERS, ALIKE, ALIKE, DIFFERS);
        assertThat(result.passed()).isTrue();
    }

    @Test
    void anUnhealthyRunFailsItsCase() {
        Scene buried = Scene.empty()
                .add(Cloth.of(Bench.SHEET, Mesh.grid(0.1, 0.1, 3, 3)))
                .add(Body.sphere("ball", 1));

        Result result = run(new Case("buried", true, bench -> bench.run(buried, simulation -> {})));

        assertThat(result.problems()).isNotEmpty();
        assertThat(result.passed()).isFalse();
    }

    private static Result run(Case experiment) {
        return experiment.run(Device.cpu().withThreads(1), Size.QUICK);
    }
}
