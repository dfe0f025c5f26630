package org.muslin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.muslin.check.Check;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Body;
import org.muslin.scene.Cloth;
import org.muslin.scene.Contact;
import org.muslin.scene.Damping;
import org.muslin.scene.Motion;
import org.muslin.scene.Pin;
import org.muslin.scene.Scene;
import org.muslin.scene.Sensor;
import org.muslin.scene.Shape;
import org.muslin.scene.Solver;
import org.muslin.scene.Spring;
import org.muslin.scene.Strand;
import org.muslin.step.Problem;

class BodyTest {
    private static final double G = 9.81;
    private static final Scene SPACE = Scene.empty().gravity(0, 0, 0);
    private static final Scene FLOOR = Scene.empty().add(Body.plane("floor"));
    private static final Body BALL = Body.sphere("ball", 0.05).mass(2);
    private static final Body CRATE = Body.box("crate", 0.1, 0.1, 0.1).mass(2).position(0, 0, 0.05);
    private static final Cloth SHEET =
            Cloth.of("sheet", Mesh.grid(0.2, 0.2, 4, 4)).damping(new Damping(8));

    private static void run(Scene scene, Consumer<Simulation> experiment) {
        try (Simulation simulation = Simulation.of(scene, Device.cpu().withThreads(1))) {
            experiment.accept(simulation);
            assertThat(simulation.health().messages()).isEmpty();
        }
    }

    @Test
    void aListenerSeesTheVelocityBeforeDampingAndMayChangeIt() {
        run(SPACE.add(BALL.velocity(1, 0, 0).damping(new Damping(3))), simulation -> {
            List<Double> seen = new ArrayList<>();
            double[] last = {0};
            simulation.body("ball").listen((step, velocity, spin) -> {
                seen.add(velocity.x);
                last[0] = step;
                velocity.x = 2;
            });
            simulation.friction(0.3);
            simulation.step();
            assertThat(seen).hasSize((int) simulation.work().steps());
            assertThat(seen.get(0)).isCloseTo(1, within(1e-9));
            assertThat(simulation.body("ball").velocity().x()).isCloseTo(2 * Math.exp(-3 * last[0]), within(1e-9));
        });
    }

    @Test
    void dampingStopsAtItsThresholdAndSpinIsCapped() {
        Damping damping = new Damping(10).linearThreshold(0.25).maxAngularSpeed(90);
        run(SPACE.damping(damping).add(BALL.velocity(1, 0, 0).angularVelocity(0, 500, 0)), simulation -> {
            simulation.advance(1);
            assertThat(simulation.body("ball").velocity().x()).isCloseTo(0.25, within(1e-7));
            assertThat(simulation.body("ball").angularVelocity().y()).isCloseTo(90, within(1e-5));
        });
    }

    @Test
    void aForceAtAPointPushesAndTurnsUntilItIsCleared() {
        run(SPACE.add(BALL), simulation -> {
            BodyObject ball = simulation.body("ball");
            ball.addForce(new Vector3d(0, 0.01, 0), new Vector3d(0.05, 0, 0));
            simulation.advance(0.5);
            assertThat(ball.velocity().y()).isCloseTo(0.01 * 0.5 / 2, withinPercentage(0.01));
            double spin = 0.01 * 0.05 * 0.5 / (0.4 * 2 * 0.05 * 0.05);
            assertThat(Math.toRadians(ball.angularVelocity().z())).isCloseTo(spin, withinPercentage(0.1));
            ball.clearForces();
            ball.velocity(1, 0, 0);
            simulation.advance(0.5);
            assertThat(ball.velocity().distance(1, 0, 0)).isLessThan(1e-9);
        });
    }

    @Test
    void aSweptBodyPushesWhatItMeetsAndATeleportedOneDoesNot() {
        run(SPACE.add(BALL).add(Body.box("bat", 0.001, 1, 1).position(-0.1, 0, 0)), simulation -> {
            simulation.body("bat").teleport(0.1, 0, 0);
            simulation.step();
            assertThat(simulation.body("ball").atRest()).isTrue();
            simulation.body("bat").moveTo(-0.1, 0, 0);
            simulation.step();
            assertThat(simulation.body("bat").position().x()).isEqualTo(-0.1);
            assertThat(simulation.body("ball").centroid().x()).isLessThan(-0.15);
            assertThat(simulation.body("ball").velocity().x()).isCloseTo(-0.2 * 60, withinPercentage(2));
            simulation.reset();
            assertThat(simulation.body("bat").moves()).isFalse();
        });
    }

    @Test
    void aTurntableAndARisingMeshCarryWhatRestsOnThem() {
        Mesh tray = Mesh.grid(1, 1, 4, 4);
        double[] raised = tray.positions();
        for (int i = 2; i < raised.length; i += 3) raised[i] = 0.1;
        Scene scene = Scene.empty()
                .add(Body.mesh("tray", tray)
                        .animation(List.of(tray.positions(), raised), 1)
                        .motion(Motion.NONE.turn(1, 0, 0, 10)))
                .add(CRATE.position(0.2, 0, 0.05));
        run(scene, simulation -> {
            simulation.advance(1.5);
            Vector3d expected = new Vector3d(0.2, 0, 0.15).rotateZ(Math.toRadians(10));
            assertThat(simulation.body("crate").centroid().distance(expected)).isLessThan(1e-3);
        });
    }

    @Test
    void movedPinsAndAMovedMeshTakeClothAlong() {
        Scene scene = Scene.empty()
                .add(Body.mesh("tray", Mesh.grid(1, 1, 2, 2)).position(0, 0, -0.001))
                .add(SHEET.pin(Pin.vertices(0).name("corner")));
        run(scene, simulation -> {
            for (int frame = 1; frame <= 10; frame++) {
                simulation.pin("corner").moveTo(0, 0, 0.002 * frame);
                simulation.body("tray").moveTo(0, 0, 0.002 * frame - 0.001);
                simulation.step();
            }
            assertThat(simulation.cloth("sheet").positions()[2]).isCloseTo(0.02, within(1e-9));
            assertThat(simulation.cloth("sheet").bounds().min().z()).isGreaterThan(0.019);
            simulation.pin("corner").teleport(new Vector3d(0, 0, 0.025), new Quaterniond());
            assertThat(simulation.cloth("sheet").positions()[2]).isCloseTo(0.025, within(1e-9));
        });
    }

    @Test
    void aGrabLiftsABodyAndLetsItGo() {
        run(FLOOR.add(CRATE), simulation -> {
            Grab grab = simulation.grab("crate", new Vector3d(0, 0, 0.1));
            grab.moveTo(new Vector3d(0, 0, 0.3));
            simulation.advance(1.5);
            assertThat(simulation.body("crate").centroid().z()).isCloseTo(0.25, within(0.01));
            grab.release();
            simulation.advance(1);
            assertThat(simulation.body("crate").centroid().z()).isCloseTo(0.05, within(1e-4));
        });
    }

    @Test
    void aSensorsRowsAddUpToTheImpulseAndItsSeparationIsTheGap() {
        Scene scene = FLOOR.contact(Contact.DEFAULT.maxPenetration(0.001))
                .add(BALL.position(0, 0, 0.15))
                .add(Sensor.contact("load", "floor", "ball").rate(250))
                .add(Sensor.energy("energy"));
        run(scene, simulation -> {
            Meter load = simulation.sensor("load");
            assertThat(load.value("separation")).isCloseTo(0.1, within(1e-12));
            List<double[]> rows = new ArrayList<>(load.rows());
            while (simulation.frame() < 60) {
                simulation.step();
                rows.addAll(load.rows());
            }
            assertThat(rows).hasSize(251);
            int z = 1 + load.columns().indexOf("FZ_Contact_Action");
            assertThat(rows.stream().mapToDouble(row -> row[z] / 250).sum()).isCloseTo(-2 * G, withinPercentage(0.5));
            assertThat(load.value("separation")).isCloseTo(-0.001, withinPercentage(0.1));
            assertThat(simulation.sensor("energy").value("potential"))
                    .isCloseTo(-2 * G * 0.101, withinPercentage(0.01));
            assertThat(simulation.sensor("energy").value("elastic")).isCloseTo(G * 0.001, withinPercentage(0.1));
        });
    }

    @Test
    void aDropOnALightlyDampedContactReboundsAsTheoryHasIt() {
        double ratio = 0.1;
        run(
                SPACE.contact(Contact.DEFAULT.dampingRatio(ratio))
                        .add(Body.plane("wall"))
                        .add(BALL.position(0, 0, 0.08).velocity(0, 0, -1)),
                simulation -> {
                    simulation.advance(0.1);
                    // A damper that never pulls lets go when the force is zero (phase 2 acos of the ratio).
                    double restitution = Math.exp(-2 * ratio * Math.acos(ratio) / Math.sqrt(1 - ratio * ratio));
                    assertThat(simulation.body("ball").velocity().z()).isCloseTo(restitution, withinPercentage(2));
                });
    }

    @Test
    void springsHoldClothUpAndABodyUnderIt() {
        Scene scene = Scene.empty()
                .add(SHEET)
                .add(BALL.mass(0.02).position(0.1, 0.1, -0.2).damping(new Damping(8)));
        for (int corner : new int[] {0, 3, 12, 15}) {
            double[] xyz = SHEET.startPositions();
            Spring.End above = Spring.End.point(xyz[3 * corner], xyz[3 * corner + 1], 1);
            scene = scene.add(Spring.between(Spring.End.vertex("sheet", corner), above, 100)
                    .damping(0.5));
        }
        scene = scene.add(Spring.between(Spring.End.object("ball"), Spring.End.vertex("sheet", 15), 20)
                .dampingRatio(1));
        run(scene, simulation -> {
            simulation.advance(2.5);
            double[] xyz = simulation.cloth("sheet").positions();
            double pull = 0;
            for (int corner : new int[] {0, 3, 12, 15}) {
                double[] start = SHEET.startPositions();
                pull += 100
                        * (Vector3d.distance(
                                        xyz[3 * corner],
                                        xyz[3 * corner + 1],
                                        xyz[3 * corner + 2],
                                        start[3 * corner],
                                        start[3 * corner + 1],
                                        1)
                                - 1);
            }
            assertThat(pull).isCloseTo((0.02 + simulation.cloth("sheet").mass()) * G, withinPercentage(2));
            assertThat(simulation.body("ball").centroid().distance(xyz[45], xyz[46], xyz[47]))
                    .isCloseTo(0.2 + 0.02 * G / 20, within(2e-4));
        });
    }

    @Test
    void aStrandLiesOnABodyAndOnClothAndCarriesAWeight() {
        Scene scene = Scene.empty()
                .damping(new Damping(8).angular(8))
                .add(SHEET.pin(Pin.box(-1, -1, -1, 1, 1, 1)))
                .add(Body.box("shelf", 0.2, 0.2, 0.0005).position(1, 0, 0))
                .add(BALL.position(2, 0, -0.2))
                .add(Strand.between("on cloth", new Vector3d(-0.05, 0, 0.01), new Vector3d(0.05, 0.02, 0.02), 3))
                .add(Strand.between("on shelf", new Vector3d(0.95, 0, 0.1), new Vector3d(1.05, 0, 0.2), 3))
                .add(Strand.between("cord", new Vector3d(2, 0, 0), new Vector3d(2, 0, -0.2), 4)
                        .stiffness(2000)
                        .pin(Pin.vertices(0).name("hook"))
                        .pin(Pin.vertices(4).follow("ball")))
                .add(Sensor.pin("hook", "hook"));
        run(scene, simulation -> {
            simulation.advance(2);
            double thickness = SHEET.material().thickness();
            assertThat(simulation.strand("on cloth").centroid().z()).isCloseTo(0.001 + thickness / 2, within(2e-4));
            assertThat(simulation.strand("on shelf").centroid().z()).isCloseTo(0.00125, within(1e-5));
            assertThat(simulation.body("ball").centroid().z()).isCloseTo(-0.2 - 2 * G / 2000, within(1e-4));
            assertThat(simulation.sensor("hook").value("FZ")).isCloseTo(2 * G, withinPercentage(0.2));
        });
    }

    /** A sliding ball starts to roll at 5/7 of its speed, and nothing here slows or drives it. */
    @Test
    void aBallKeepsItsSpeedOverAMatOnTheFloor() {
        Scene scene = Scene.empty()
                .add(Cloth.of("mat", Mesh.grid(0.7, 0.12, 0.02))
                        .material("denim")
                        .position(0, 0, 0.00054))
                .add(Body.plane("floor"))
                .add(Body.sphere("ball", 0.04)
                        .mass(0.2)
                        .position(-0.3, 0.003, 0.0411)
                        .velocity(0.5, 0, 0));
        run(scene, simulation -> {
            simulation.advance(1.5);
            assertThat(simulation.object("ball").velocity().x() / (0.5 * 5 / 7)).isBetween(0.97, 1.03);
        });
    }

    @Test
    void aHeapOfEveryShapeComesToRestInsideAMeshBin() {
        Random random = new Random(3);
        Shape box = new Shape.Box(new Vector3d(0.08, 0.05, 0.03));
        List<Shape> shapes = List.of(
                box,
                new Shape.Sphere(0.03),
                new Shape.Cylinder(0.03, 0.05),
                new Shape.Capsule(0.02, 0.05),
                new Shape.Surface(box.mesh()));
        Scene scene = Scene.empty()
                .contact(Contact.DEFAULT.rollingFriction(0.05))
                .add(Body.mesh("bin", new Shape.Box(new Vector3d(0.16, 0.16, 4)).mesh())
                        .position(0, 0, 2));
        for (int i = 0; i < 10; i++) {
            scene = scene.add(Body.of("b" + i, shapes.get(i % shapes.size()))
                    .mass(0.1 + random.nextDouble())
                    .position(0.02 * random.nextDouble(), 0.02 * random.nextDouble(), 0.1 + 0.11 * i)
                    .rotation(360 * random.nextDouble(), 360 * random.nextDouble(), 0));
        }
        run(scene, simulation -> {
            simulation.advance(3);
            for (SceneObject object : simulation.objects()) {
                assertThat(object.atRest()).as(object.name()).isTrue();
                assertThat(object.bounds().min().z()).isGreaterThan(-1e-4);
                assertThat(object.bounds().max().x()).isLessThan(0.0801);
            }
        });
    }

    @Test
    void anOverlapAtTheStartIsReportedAndClearedWithoutAJump() {
        run(FLOOR.add(CRATE.position(0, 0, 0.03)), simulation -> {
            assertThat(simulation.check().warnings()).anyMatch(line -> line.contains("partly inside"));
            while (simulation.time() < 1.5) {
                simulation.step();
                assertThat(simulation.body("crate").centroid().z()).isLessThan(0.0501);
            }
            assertThat(simulation.body("crate").centroid().z()).isCloseTo(0.05, within(1e-5));
        });
    }

    @Test
    void aCrushedBodyMakesTheRunUnhealthy() {
        Body press = Body.box("press", 1, 1, 0.1).position(0, 0, 0.15).motion(Motion.NONE.move(0.1, 0, 0, -0.02));
        try (Simulation simulation =
                Simulation.of(FLOOR.add(CRATE).add(press), Device.cpu().withThreads(1))) {
            simulation.advance(0.2);
            assertThat(simulation.health().problems()).anyMatch(problem -> problem.kind() == Problem.Kind.PENETRATION);
        }
    }

    @Test
    void theCheckWarnsOfALongFixedStepAndOfASlowContact() {
        Scene soft = FLOOR.contact(Contact.DEFAULT.maxPenetration(0.01)).add(CRATE);
        assertThat(Check.of(soft).warnings()).isEmpty();
        assertThat(Check.of(soft).derived())
                .anyMatch(line -> line.contains("125.3 N s/m") && line.contains("0.2006 s"));
        assertThat(Check.of(soft.solver(Solver.fixedCount(10, 0.05))).warnings())
                .anyMatch(line -> line.contains("fixed step"));
        assertThat(Check.of(soft.contact(Contact.DEFAULT.stiffness(1e9))).warnings())
                .anyMatch(line -> line.contains("slow"));
    }

    @Test
    void aFixedCountOfSweepsHoldsABallOnClothToo() {
        Scene scene = Scene.empty()
                .solver(Solver.fixedCount(30, 0.001))
                .add(SHEET.pin(Pin.vertices(0, 3, 12, 15)))
                .add(Body.sphere("ball", 0.05).mass(0.005).position(0, 0, 0.051));
        try (Simulation simulation = Simulation.of(scene, Device.cpu().withThreads(1))) {
            simulation.advance(0.2);
            assertThat(simulation.body("ball").centroid().z()).isBetween(0.02, 0.05);
        }
    }
}
