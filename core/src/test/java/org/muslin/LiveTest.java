package org.muslin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.muslin.input.InputException;
import org.muslin.material.Material;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Air;
import org.muslin.scene.Body;
import org.muslin.scene.Cloth;
import org.muslin.scene.Pin;
import org.muslin.scene.Scene;

/** Changes between frames. */
class LiveTest {
    private static final double G = 9.81;
    private static final Cloth SHEET = Cloth.of("sheet", Mesh.grid(0.2, 0.2, 7, 7));
    private static final Scene FALLING = Scene.empty().add(SHEET);
    private static final Scene LYING =
            Scene.empty().add(SHEET.position(0, 0, 0.0005)).add(Body.plane("floor"));

    private static Simulation start(Scene scene) {
        return Simulation.of(scene, Device.cpu().withThreads(1));
    }

    @Test
    void aFallFollowsNewGravityAndANewVelocity() {
        try (Simulation simulation = start(FALLING)) {
            ClothObject sheet = simulation.cloth("sheet");
            simulation.advance(0.2);
            simulation.gravity(2, 0, 0);
            simulation.advance(0.2);
            assertThat(sheet.velocity().distance(0.4, 0, -0.2 * G)).isLessThan(2e-3);
            Vector3d before = new Vector3d(sheet.centroid());
            sheet.velocity(0, 5, 0);
            assertThat(sheet.velocity().y()).isCloseTo(5, within(1e-9));
            simulation.advance(0.2);
            assertThat(sheet.centroid().distance(before.add(0.04, 1, 0))).isLessThan(2e-4);
            assertThat(simulation.health().problems()).isEmpty();
        }
    }

    @Test
    void windThatIsSetAtTheStartIsTheScenesWind() {
        try (Simulation changed = start(FALLING);
                Simulation born = start(FALLING.air(Air.STILL.wind(0, 0, 4)))) {
            changed.wind(0, 0, 4);
            changed.advance(0.2);
            born.advance(0.2);
            assertThat(changed.cloth("sheet").positions())
                    .isEqualTo(born.cloth("sheet").positions());
            assertThat(changed.health().problems()).isEmpty();
        }
    }

    @Test
    void aSheetThatStuckOnASlopeSlidesAtCoulombsRateOnceFrictionDrops() {
        try (Simulation simulation = start(LYING.gravity(3, 0, -G))) {
            simulation.advance(0.3);
            assertThat(simulation.cloth("sheet").atRest()).isTrue();
            simulation.friction(0.1);
            simulation.advance(0.5);
            assertThat(simulation.cloth("sheet").velocity().x()).isCloseTo(0.5 * (3 - 0.1 * G), within(0.03));
        }
    }

    @Test
    void aNewMaterialBringsItsMassAndStiffness() {
        Cloth strip = Cloth.of("strip", Mesh.grid(0.1, 0.02, 11, 3))
                .pin(Pin.box(-1, -1, -1, -0.049, 1, 1).clamp(true));
        try (Simulation simulation = start(Scene.empty().add(strip.material("steel")))) {
            simulation.advance(0.1);
            assertThat(simulation.cloth("strip").centroid().z()).isGreaterThan(-0.001);
            simulation.material("strip", Material.named("silk"));
            simulation.advance(0.15);
            assertThat(simulation.cloth("strip").centroid().z()).isLessThan(-0.02);
            assertThat(simulation.cloth("strip").mass()).isCloseTo(0.18 * 0.002, within(1e-9));
        }
    }

    @Test
    void movingToAnotherDeviceChangesNoBitAndAMissingOneChangesNothing() {
        Scene scene = Scene.empty().add(SHEET.position(0, 0, 0.06)).add(Body.sphere("ball", 0.05));
        try (Simulation moved = start(scene);
                Simulation stayed = start(scene)) {
            moved.advance(0.1);
            moved.moveTo(Device.cpu().withThreads(2));
            assertThatThrownBy(() -> moved.moveTo(Device.opencl(99))).isInstanceOf(InputException.class);
            moved.advance(0.1);
            stayed.advance(0.2);
            assertThat(moved.cloth("sheet").positions())
                    .isEqualTo(stayed.cloth("sheet").positions());
        }
    }

    @Test
    void aGrabLiftsAClothByItsCornerUntilItIsReleased() {
        try (Simulation simulation = start(LYING.air(Air.STILL))) {
            ClothObject sheet = simulation.cloth("sheet");
            Vector3d target = new Vector3d(0, 0, 0.5);
            Grab grab = simulation.grab("sheet", new Vector3d(-1, -1, 0));
            grab.moveTo(target);
            simulation.advance(0.5);
            simulation.friction(0.5);
            simulation.advance(0.5);
            assertThat(Geometry.point(sheet.positions(), 0).distance(target)).isLessThan(0.002);
            grab.release();
            simulation.advance(0.2);
            assertThat(sheet.bounds().max().z()).isLessThan(0.45);
            assertThat(simulation.health().problems()).isEmpty();
        }
    }

    @Test
    void aGrabCantPullClothThroughAnotherOrThroughTheFloor() {
        Cloth under = Cloth.of("under", Mesh.grid(0.3, 0.3, 6, 6)).position(0, 0, 0.0005);
        Scene scene = Scene.empty().add(SHEET.position(0, 0, 0.003)).add(under).add(Body.plane("floor"));
        try (Simulation simulation = start(scene)) {
            simulation.grab("sheet", new Vector3d()).moveTo(new Vector3d(0.1, 0, -100));
            simulation.advance(0.3);
            assertThat(simulation.cloth("sheet").bounds().min().z()).isPositive();
            assertThat(simulation.health().problems()).isEmpty();
        }
    }

    @Test
    void withNoTimeAtAllADrapeIsRoughAndSaysSoButNothingCrosses() {
        Scene scene = Scene.empty()
                .add(Cloth.of("sheet", Mesh.grid(0.3, 0.3, 12, 12))
                        .material("silk")
                        .position(0, 0, 0.15))
                .add(Body.sphere("ball", 0.05).position(0, 0, 0.05))
                .add(Body.plane("floor"));
        try (Simulation hurried = start(scene);
                Simulation ample = start(scene);
                Simulation free = start(scene)) {
            hurried.timeBudget(1e-12);
            ample.timeBudget(1e6);
            int rough = 0;
            while (hurried.time() < 0.5) {
                hurried.step();
                rough += hurried.lastFrame().converged() ? 0 : 1;
                assertThat(hurried.crossedPairs()).isZero();
            }
            assertThat(rough).isPositive();
            assertThat(hurried.health().messages()).singleElement().asString().contains("time budget");

            ample.advance(0.5);
            free.advance(0.5);
            assertThat(ample.cloth("sheet").positions())
                    .isEqualTo(free.cloth("sheet").positions());
            assertThat(hurried.work().cycles()).isLessThan(free.work().cycles());
            assertThat(hurried.cloth("sheet").centroid().z())
                    .isCloseTo(free.cloth("sheet").centroid().z(), within(0.01));
        }
    }

    @Test
    void aResetLetsGo() {
        try (Simulation simulation = start(FALLING)) {
            simulation.grab("sheet", new Vector3d());
            simulation.reset();
            simulation.advance(0.2);
            assertThat(simulation.cloth("sheet").velocity().z()).isCloseTo(-0.2 * G, within(2e-3));
        }
    }

    @Test
    void noTriangleHasAColourTwiceAndAPinnedVertexHasNone() {
        try (Simulation simulation = start(Scene.empty().add(SHEET.pin(Pin.vertices(3))))) {
            double[] colours = new double[49];
            simulation.cloth("sheet").read(Field.COLOUR, colours);
            assertThat(Arrays.stream(colours).filter(Double::isNaN)).hasSize(1);
            assertThat(colours[3]).isNaN();
            int[] triangles = SHEET.mesh().triangles();
            for (int t = 0; t < triangles.length; t += 3) {
                assertThat(Arrays.stream(triangles, t, t + 3).mapToDouble(v -> colours[v]))
                        .doesNotHaveDuplicates();
            }
        }
    }
}
