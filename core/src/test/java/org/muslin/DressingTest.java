package org.muslin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.muslin.material.Material;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.Mesh;
import org.muslin.model.Model;
import org.muslin.scene.Body;
import org.muslin.scene.Cloth;
import org.muslin.scene.Damping;
import org.muslin.scene.Load;
import org.muslin.scene.Motion;
import org.muslin.scene.Pin;
import org.muslin.scene.Scene;
import org.muslin.scene.Selection;
import org.muslin.scene.Sensor;
import org.muslin.step.Problem;

/** Pins that follow, settling, rest shapes, and crossings during a run. */
class DressingTest {
    private static final Mesh STRIP = Mesh.grid(0.04, 0.02, 5, 3);
    private static final Cloth CARD = Cloth.of("card", STRIP).material("pet");
    private static final Pin ALL = Pin.of(Selection.all());
    private static final Scene SPACE = Scene.empty().gravity(0, 0, 0);

    private static Simulation simulate(Scene scene) {
        return Simulation.of(scene, Device.cpu().withThreads(1));
    }

    private static double[] after(double seconds, Scene scene) {
        try (Simulation simulation = simulate(scene)) {
            simulation.advance(seconds);
            return simulation.cloth("card").positions();
        }
    }

    @Test
    void aClampTurnsWithTheBodyThatItFollowsWhetherThatMovesOrDeforms() {
        Body pad = Body.mesh("pad", Mesh.grid(0.2, 0.2, 4, 4)).position(0, 0, -0.1);
        double[] tilted = Cloth.of("c", pad.shape().mesh()).rotation(0, 30, 0).startPositions();
        Cloth held = CARD.damping(new Damping(50))
                .pin(Pin.vertices(0, 5, 10).clamp(true).follow("pad"));
        double[] expected = STRIP.positions();
        for (int v = 0; v < STRIP.vertexCount(); v++) {
            Geometry.put(
                    expected,
                    v,
                    Geometry.point(expected, v)
                            .add(0, 0, 0.1)
                            .rotateY(Math.PI / 6)
                            .sub(0, 0, 0.1));
        }
        for (Body body : List.of(
                pad.motion(Motion.NONE.turn(0.2, 0, 30, 0)),
                pad.animation(List.of(pad.shape().mesh().positions(), tilted), 5))) {
            Scene scene = SPACE.add(held).add(body).add(Sensor.probe("tip", "pad", 0.02, 0.01, 0));
            try (Simulation simulation = simulate(scene)) {
                simulation.advance(0.5);
                assertThat(simulation.cloth("card").positions()).containsExactly(expected, within(1e-4));
                assertThat(simulation.probe("tip").position().distance(Geometry.point(expected, 14)))
                        .isLessThan(1e-12);
            }
        }
    }

    @Test
    void aPinCannotFollowWhatIsNotThereNorDisagreeWithAnother() {
        Scene scene = SPACE.add(CARD.pin(ALL.follow("pad")).pin(Pin.vertices(0)));
        assertThatThrownBy(() -> simulate(scene)).hasMessageContaining("no body \"pad\"");
        Body moving = Body.sphere("pad", 0.1).position(1, 0, 0).motion(Motion.NONE.move(1, 1, 0, 0));
        assertThatThrownBy(() -> simulate(scene.add(moving))).hasMessageContaining("move differently");
    }

    @Test
    void settlingRunsBeforeFrameZeroWithMotionHeldAndResetRepeatsIt() {
        Cloth carried = Cloth.of("carried", STRIP).position(0, 1, 0).pin(ALL.motion(Motion.NONE.move(0.1, 1, 0, 0)));
        try (Simulation simulation =
                simulate(Scene.empty().settle(0.21).add(CARD).add(carried))) {
            double[] settled = simulation.cloth("card").positions();
            assertThat(simulation.time()).isZero();
            assertThat(simulation.cloth("card").velocity().z()).isCloseTo(-9.81 * 0.21, within(1e-3));
            assertThat(simulation.cloth("carried").centroid().x()).isCloseTo(0, within(1e-9));
            simulation.advance(0.05);
            assertThat(simulation.cloth("carried").centroid().x()).isCloseTo(0.5, within(1e-9));
            simulation.reset();
            assertThat(simulation.cloth("card").positions()).isEqualTo(settled);
        }
    }

    @Test
    void rampsAnimationsAndProblemsCountFromFrameZero() {
        Scene pushed = SPACE.frameRate(1000)
                .add(CARD.load(Load.force(Selection.all(), 1e-3, 0, 0).ramp(0.1)));
        assertThat(after(0.2, pushed.settle(0.5))).containsExactly(after(0.2, pushed), within(3e-4));
        Mesh pad = Mesh.grid(1, 1, 2, 2);
        double[] raised = Cloth.of("c", pad).position(0, 0, 1).startPositions();
        Scene lifted = SPACE.add(CARD.pin(ALL.follow("pad")))
                .add(Body.mesh("pad", pad).position(0, 0, -1).animation(List.of(pad.positions(), raised), 1));
        assertThat(after(0.1, lifted.settle(0.5))[2]).isCloseTo(0.1, within(1e-9));

        Cloth torn = Cloth.of("card", STRIP)
                .material(Material.named("cotton").maxStrain(0.01))
                .pin(Pin.vertices(0, 5, 10))
                .pin(Pin.vertices(4, 9, 14).motion(Motion.NONE.move(0.1, 0.001, 0, 0)));
        try (Simulation simulation = simulate(SPACE.frameRate(10).settle(0.5).add(torn))) {
            simulation.step();
            assertThat(simulation.health().messages())
                    .singleElement()
                    .asString()
                    .contains(" at 0.1 s");
        }
    }

    @Test
    void aStretchedStartHasTheMassStrainAndEnergyOfItsRestShape() {
        Material rubber = Material.solid(1e-3, 1000, 1e6, 0);
        Scene scene =
                SPACE.add(Cloth.of("card", STRIP.scale(1.1)).material(rubber).rest(STRIP.positions()));
        double green = (1.1 * 1.1 - 1) / 2;
        assertThat(new Model(scene).startEnergy()).isCloseTo(8e-4 * 1e3 * green * green, within(1e-9));
        try (Simulation simulation = simulate(scene)) {
            assertThat(simulation.cloth("card").mass()).isCloseTo(8e-4, within(1e-12));
            assertThat(simulation.cloth("card").peakStrain()).isCloseTo(0.1, within(1e-6));
            simulation.advance(0.2);
            double[] end = simulation.cloth("card").positions();
            assertThat(Geometry.point(end, 0).distance(Geometry.point(end, 14)))
                    .isCloseTo(Math.hypot(0.04, 0.02), within(1e-6));
        }
    }

    @Test
    void aBentStartHasTheEnergyOfItsCurvatureAndSpringsFlat() {
        Mesh flat = Mesh.grid(0.04, 0.01, 41, 5);
        double radius = 0.1;
        double[] bent = flat.positions();
        for (int i = 0; i < bent.length; i += 3) {
            bent[i + 2] = radius * (1 - Math.cos(bent[i] / radius));
            bent[i] = radius * Math.sin(bent[i] / radius);
        }
        Material film = Material.solid(5e-4, 1000, 1e9, 0);
        Scene scene = SPACE.add(
                Cloth.of("card", Mesh.of(bent, flat.triangles())).material(film).rest(flat.positions()));
        double energy = 4e-4 * film.bending().warp() / (2 * radius * radius);
        assertThat(new Model(scene).startEnergy()).isCloseTo(energy, within(0.05 * energy));
        double[] end = after(0.1, scene);
        Vector3d chordMiddle = Geometry.point(end, 82).lerp(Geometry.point(end, 122), 0.5);
        assertThat(chordMiddle.distance(Geometry.point(end, 102))).isLessThan(2e-5);
    }

    @Test
    void aDoubledTriangleWeighsOnce() {
        Mesh doubled = Mesh.of(new double[] {0, 0, 0, 0.1, 0, 0, 0, 0.1, 0}, new int[] {0, 1, 2, 2, 1, 0});
        try (Simulation simulation = simulate(SPACE.add(Cloth.of("card", doubled)))) {
            double mass = 0.005 * Material.named("cotton").arealDensity();
            assertThat(simulation.cloth("card").mass()).isCloseTo(mass, within(1e-12));
        }
    }

    @Test
    void aCrossingThatPinsForceIsFoundAndRememberedUntilReset() {
        Motion dip = Motion.NONE.move(0.1, 0, 0, -0.05).move(0.2, 0, 0, 0);
        Cloth blade = Cloth.of("blade", STRIP)
                .rotation(90, 0, 10)
                .position(0, 0.001, 0.053)
                .pin(ALL.motion(dip));
        try (Simulation simulation = simulate(SPACE.add(CARD.pin(ALL)).add(blade))) {
            assertThat(simulation.health().healthy()).isTrue();
            simulation.advance(0.1);
            assertThat(simulation.crossedPairs()).isPositive();
            simulation.advance(0.1);
            assertThat(simulation.crossedPairs()).isZero();
            assertThat(crossings(simulation)).singleElement().asString().contains("\"card\"", "\"blade\"", "at 0.1 s");
            simulation.reset();
            assertThat(simulation.health().healthy()).isTrue();
        }
    }

    @Test
    void aClothThatStartsInAMeshBodyIsUnhealthyOnlyWhileItStaysThere() {
        Body cube = Body.mesh("cube", Body.box("b", 0.1, 0.1, 0.1).shape().mesh());
        Cloth drawn = CARD.position(0.051, 0, 0).pin(ALL.motion(Motion.NONE.move(0.1, 0.1, 0, 0)));
        try (Simulation simulation = simulate(SPACE.add(drawn).add(cube))) {
            assertThat(crossings(simulation)).singleElement().asString().contains("still in it");
            simulation.advance(0.1);
            assertThat(crossings(simulation)).isEmpty();
        }
    }

    private static List<String> crossings(Simulation simulation) {
        return simulation.health().problems().stream()
                .filter(problem -> problem.kind() == Problem.Kind.CROSSING)
                .map(Problem::message)
                .toList();
    }
}
