package org.muslin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.muslin.material.Material;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.Mesh;
import org.muslin.mesh.Solids;
import org.muslin.scene.Body;
import org.muslin.scene.Cloth;
import org.muslin.scene.Contact;
import org.muslin.scene.Motion;
import org.muslin.scene.Pin;
import org.muslin.scene.Scene;

class ContactTest {
    private static final Device CPU = Device.cpu().withThreads(1);

    /** Plays a scene that must stay healthy and uncrossed, then hands it over at its end. */
    private static void play(Scene scene, int frames, Consumer<Simulation> atEnd) {
        try (Simulation simulation = Simulation.of(scene, CPU)) {
            while (simulation.frame() < frames) {
                simulation.step();
                assertThat(simulation.crossedPairs())
                        .as("crossed pairs in frame %d", simulation.frame())
                        .isZero();
            }
            assertThat(simulation.health().messages()).isEmpty();
            atEnd.accept(simulation);
        }
    }

    @Test
    void aSheetThatFallsOnItsEdgeFoldsWithoutCrossing() {
        Cloth sheet = Cloth.of("sheet", Mesh.grid(0.05, 0.4, 4, 28))
                .material("jersey")
                .rotation(87, 0, 0)
                .position(0, 0, 0.205);
        play(Scene.empty().add(sheet).add(Body.plane("floor")), 36, simulation -> {
            Vector3d size = new Vector3d(simulation.cloth("sheet").bounds().size());
            assertThat(size.y + size.z).as("folded").isLessThan(0.3);
        });
    }

    /** The tip starts 2 mm through the plate and rises 20 mm, so a free flight takes it out and brings it back. */
    @Test
    void aTipThatStartsThroughATriangleComesFreeAndThenMeetsIt() {
        int[] triangle = {0, 1, 2};
        Mesh plate = Mesh.of(new double[] {-0.2, -0.2, 0, 0.2, -0.2, 0, 0, 0.2, 0}, triangle);
        Mesh tip = Mesh.of(new double[] {0, 0, -0.002, 0.02, 0, 0.05, -0.02, 0, 0.05}, triangle);
        double speed = Math.sqrt(2 * 9.81 * 0.02);
        Scene scene = Scene.empty()
                .add(Cloth.of("plate", plate).pin(Pin.vertices(0, 1, 2)))
                .add(Cloth.of("tip", tip).material("pet").velocity(0, 0, speed));
        try (Simulation simulation = Simulation.of(scene, CPU)) {
            assertThat(simulation.crossedPairs()).isOne();
            while (simulation.frame() < 4) simulation.step();
            assertThat(simulation.cloth("tip").positions()[2]).isCloseTo(0.018, within(0.001));
            while (simulation.frame() < 15) {
                simulation.step();
                assertThat(simulation.crossedPairs()).isZero();
            }
            assertThat(simulation.cloth("tip").positions()[2]).isBetween(0.0, 0.005);
        }
    }

    /** Its cells are thousands of times its thickness, and far larger than the box. */
    @Test
    void aCoarseSheetSlidesOffABoxsCorner() {
        Scene scene = Scene.empty()
                .contact(new Contact(0))
                .add(Cloth.of("sheet", Mesh.grid(4.4, 4.2, 1.1))
                        .material("polycarbonate")
                        .position(-0.28, 0.12, 0.97)
                        .rotation(0, 0, 97))
                .add(Body.box("box", 0.97, 0.43, 0.28).rotation(64.6, 59.2, 61.9));
        play(scene, 40, simulation -> assertThat(simulation.work().steps()).isLessThan(400));
    }

    /** Without self-contact the same strip must cross, or the twist would prove nothing. */
    @Test
    void aTwistedStripDoesNotCrossItself() {
        Cloth strip = Cloth.of("strip", Mesh.grid(0.2, 0.08, 17, 8))
                .material(Material.solid(1e-3, 200, 2e5, 0.3))
                .pin(Pin.box(-0.101, -1, -1, -0.099, 1, 1).motion(Motion.NONE.turn(0.75, 360, 0, 0)))
                .pin(Pin.box(0.099, -1, -1, 0.101, 1, 1).motion(Motion.NONE.turn(0.75, -360, 0, 0)));
        Scene weightless = Scene.empty().gravity(0, 0, 0);
        try (Simulation ghost = Simulation.of(weightless.add(strip.selfContact(false)), CPU)) {
            ghost.advance(0.75);
            Cloth left = Cloth.of(
                    "left",
                    Mesh.of(ghost.cloth("strip").positions(), strip.mesh().triangles()));
            try (Simulation counted = Simulation.of(weightless.add(left), CPU)) {
                assertThat(counted.crossedPairs()).isPositive();
            }
        }
        play(weightless.add(strip), 45, simulation -> {});
    }

    /** An open cone that hangs from z = 0, with a ring of so many vertices at each of so many heights. */
    private static Mesh cone(double top, double bottom, double height, int around, int rings) {
        Mesh grid = Mesh.grid(1, 1, around + 1, rings);
        double[] xyz = grid.positions();
        for (int v = 0; v < grid.vertexCount(); v++) {
            int ring = v / (around + 1);
            double down = ring / (rings - 1.0);
            double angle = 2 * Math.PI * (v % (around + 1) % around) / around;
            Geometry.put(xyz, v, new Vector3d(top + down * (bottom - top), 0, -down * height).rotateZ(angle));
        }
        return Mesh.of(xyz, grid.triangles()).weld();
    }

    @Test
    void aSkirtStaysOutsideATubeThatKicks() {
        double kick = 0.08;
        Mesh tube = cone(0.04, 0.04, 0.2, 12, 6);
        double[] bent = tube.positions();
        for (int i = 0; i < bent.length; i += 3) bent[i] += kick * Math.pow(bent[i + 2] / 0.15, 2);
        Cloth skirt = Cloth.of("skirt", cone(0.045, 0.07, 0.15, 20, 8)).pin(Pin.box(-1, -1, -0.001, 1, 1, 1));
        Body leg = Body.mesh("leg", tube).animation(List.of(tube.positions(), bent), 3);
        play(Scene.empty().add(skirt).add(leg), 30, simulation -> {
            double[] xyz = simulation.cloth("skirt").positions();
            for (int i = 0; i < xyz.length; i += 3) {
                double axis = kick * Math.pow(xyz[i + 2] / 0.15, 2);
                assertThat(Math.hypot(xyz[i] - axis, xyz[i + 1])).isGreaterThan(0.035);
            }
            assertThat(simulation.cloth("skirt").bounds().max().x())
                    .as("the hem, kicked out")
                    .isGreaterThan(0.09);
        });
    }

    @Test
    void clothCrushedBetweenTwoBodiesStaysFiniteAndIsReported() {
        Mesh jaw = Solids.box(new Vector3d(0.03, 0.03, 0.02)).weld();
        Scene scene = Scene.empty()
                .add(Cloth.of("sheet", Mesh.grid(0.06, 0.06, 5, 5)))
                .add(Body.mesh("anvil", jaw).position(0.002, 0.001, -0.011))
                .add(Body.mesh("hammer", jaw)
                        .position(-0.001, 0.003, 0.011)
                        .motion(Motion.NONE.move(0.1, 0, 0, -0.006)));
        try (Simulation simulation = Simulation.of(scene, CPU)) {
            simulation.advance(0.2);
            assertThat(DoubleStream.of(simulation.cloth("sheet").positions())).allMatch(x -> Math.abs(x) < 1);
            assertThat(simulation.health().healthy()).isFalse();
        }
    }
}
