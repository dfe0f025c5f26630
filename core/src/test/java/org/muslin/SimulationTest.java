package org.muslin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.concurrent.atomic.AtomicInteger;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.muslin.cpu.CpuProcessor;
import org.muslin.input.InputException;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Body;
import org.muslin.scene.Cloth;
import org.muslin.scene.Motion;
import org.muslin.scene.Scene;
import org.muslin.scene.Sensor;
import org.muslin.step.Engine;
import org.muslin.step.Problem;

class SimulationTest {
    private static final Cloth SHEET = Cloth.of("sheet", Mesh.grid(0.1, 0.1, 5, 4));
    private static final Scene GLIDE = Scene.empty().gravity(0, 0, 0).add(SHEET.velocity(3, 0, 4));

    private static Simulation start(Scene scene) {
        return Simulation.of(scene, Device.cpu().withThreads(1));
    }

    @Test
    void aGlidingSheetReportsItsMotion() {
        try (Simulation simulation = start(GLIDE.add(Sensor.probe("spot", "sheet", 0.013, 0.007, 0.01)))) {
            simulation.advance(0.1);
            ClothObject sheet = simulation.cloth("sheet");
            assertThat(sheet.centroid().distance(0.3, 0, 0.4)).isLessThan(1e-5);
            assertThat(sheet.velocity().distance(3, 0, 4)).isLessThan(1e-3);
            assertThat(sheet.maxSpeed()).isCloseTo(5, within(1e-3));
            assertThat(sheet.mass()).isCloseTo(0.00175, within(1e-9));
            assertThat(sheet.bounds().min().distance(0.25, -0.05, 0.4)).isLessThan(1e-5);
            assertThat(sheet.atRest()).isFalse();
            Probe spot = simulation.probe("spot");
            assertThat(spot.position().distance(0.313, 0.007, 0.4)).isLessThan(1e-5);
            assertThat(spot.displacement().distance(0.3, 0, 0.4)).isLessThan(1e-5);
            assertThat(simulation.health().healthy()).isTrue();
        }
    }

    @Test
    void stepsAndAdvanceAgreeAndResetRepeatsBitForBit() {
        try (Simulation simulation = start(Scene.empty().add(SHEET))) {
            double[] start = simulation.cloth("sheet").positions();
            for (int i = 0; i < 6; i++) {
                simulation.step();
            }
            double[] stepped = simulation.cloth("sheet").positions();
            simulation.reset();
            assertThat(simulation.cloth("sheet").positions()).isEqualTo(start);
            simulation.advance(0.1);
            assertThat(simulation.frame()).isEqualTo(6);
            assertThat(simulation.cloth("sheet").positions()).isEqualTo(stepped).isNotEqualTo(start);
        }
    }

    @Test
    void aStepAfterPartOfAFrameEndsOnTheFrame() {
        try (Simulation simulation = start(GLIDE)) {
            simulation.advance(0.025);
            assertThat(simulation.time()).isEqualTo(0.025);
            simulation.step();
            assertThat(simulation.time()).isEqualTo(2 / 60.0);
        }
    }

    @Test
    void buffersAreFilledFromTheirPositionWhichStays() {
        try (Simulation simulation = start(Scene.empty().add(SHEET))) {
            SceneObject sheet = simulation.object("sheet");
            FloatBuffer floats =
                    FloatBuffer.allocate(1 + 3 * sheet.vertexCount()).position(1);
            sheet.positions(floats);
            assertThat(floats.array()).startsWith(0, -0.05f, -0.05f, 0);
            sheet.normals(floats);
            assertThat(floats.array()).startsWith(0, 0, 0, 1).endsWith(0, 0, 1);
            sheet.uvs(floats);
            assertThat(floats.array()).startsWith(0, 0, 0, 0.25f, 0);
            IntBuffer indices = IntBuffer.allocate(1 + sheet.indexCount()).position(1);
            sheet.indices(indices);
            assertThat(indices.array()).startsWith(0, 0, 1, 6);
            assertThat(floats.position()).isEqualTo(indices.position()).isEqualTo(1);
        }
    }

    @Test
    void aBodyFollowsItsMotionAndCarriesItsProbe() {
        Motion spiral = Motion.NONE.key(1, new Vector3d(0, 0, 2), new Vector3d(0, 0, 900));
        Scene scene = GLIDE.add(Body.sphere("ball", 1).position(0, 5, 0).motion(spiral))
                .add(Sensor.probe("rim", "ball", 1, 5, 0));
        try (Simulation simulation = start(scene)) {
            simulation.advance(0.1);
            SceneObject ball = simulation.object("ball");
            assertThat(ball.bounds().centre().distance(0, 5, 0.2)).isLessThan(1e-12);
            assertThat(ball.velocity().distance(0, 0, 2)).isLessThan(1e-6);
            assertThat(ball.maxSpeed()).isCloseTo(Math.hypot(2, 5 * Math.PI), within(1e-6));
            assertThat(simulation.probe("rim").position().distance(0, 6, 0.2)).isLessThan(1e-12);
        }
    }

    @Test
    void aClothThatStartsInsideABodyIsUnhealthyFromTheStart() {
        try (Simulation simulation = start(GLIDE.add(Body.sphere("ball", 0.02)))) {
            assertThat(simulation.health().problems())
                    .anyMatch(p ->
                            p.kind() == Problem.Kind.PENETRATION && p.object().equals("sheet"));
        }
    }

    @Test
    void dataIsFetchedOnlyWhenAskedForAndOnceAChange() {
        Timeline timeline = new Timeline(new Engine(GLIDE, new CpuProcessor(1)));
        Fetched fetched = new Fetched(timeline, 1);
        AtomicInteger fetches = new AtomicInteger();
        timeline.advanceTo(0.01);
        timeline.advanceTo(0.02);
        fetched.get(fetches, (count, xyz) -> count.incrementAndGet());
        fetched.get(fetches, (count, xyz) -> count.incrementAndGet());
        assertThat(fetches).hasValue(1);
        timeline.close();
    }

    @Test
    void misuseIsNamed() {
        Simulation simulation = start(GLIDE);
        assertThatThrownBy(() -> simulation.cloth("shirt"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("[sheet]");
        simulation.close();
        simulation.close();
        assertThatThrownBy(simulation::step).hasMessageContaining("closed");
    }
}
