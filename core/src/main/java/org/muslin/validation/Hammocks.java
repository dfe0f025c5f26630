package org.muslin.validation;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.BodyObject;
import org.muslin.ClothObject;
import org.muslin.Device;
import org.muslin.Simulation;
import org.muslin.material.Material;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.Mesh;
import org.muslin.mesh.Solids;
import org.muslin.scene.Body;
import org.muslin.scene.Cloth;
import org.muslin.scene.Damping;
import org.muslin.scene.Marker;
import org.muslin.scene.Pin;
import org.muslin.scene.Scene;
import org.muslin.scene.Sensor;

/** Free bodies and cloth, each moving the other. */
final class Hammocks {
    private static final double SIDE = 0.4;
    private static final double BALL = 0.5;

    private Hammocks() {}

    static List<Case> cases() {
        return List.of(
                new Case("hammock/small-ball", true, bench -> holds(bench, Body.sphere("load", 0.01))),
                new Case("hammock/box", false, bench -> holds(bench, Body.box("load", 0.08, 0.06, 0.02))),
                new Case(
                        "hammock/mesh",
                        false,
                        bench -> holds(bench, Body.mesh("load", Solids.box(new Vector3d(0.08, 0.06, 0.02))))),
                new Case("hammock/hung-bar", true, Hammocks::hungBar),
                new Case("hammock/distant-body", true, Hammocks::distantBody),
                new Case("hammock/backends", true, Hammocks::backends),
                new Case("momentum/light-body", true, bench -> collides(bench, 0.2)),
                new Case("momentum/heavy-body", false, bench -> collides(bench, 5)));
    }

    private static Cloth sheet(int vertices) {
        return Cloth.of(Bench.SHEET, Mesh.grid(SIDE, SIDE, vertices, vertices)).material("silk");
    }

    private static Pin hem(String name, double x) {
        return Pin.box(x - 1e-3, -1, -1, x + 1e-3, 1, 1).name(name);
    }

    private static Scene hammock(int vertices, Body load) {
        return Scene.empty()
                .damping(new Damping(4).angular(4))
                .add(sheet(vertices)
                        .damping(new Damping(4))
                        .pin(hem("hems", -SIDE / 2))
                        .pin(hem("hems", SIDE / 2)))
                .add(load.mass(BALL).position(0.012, 0.007, 0.015))
                .add(Sensor.contact("load", "load", Bench.SHEET).marker(Marker.SCENE))
                .add(Sensor.pin("hems", "hems"));
    }

    private static void holds(Bench bench, Body load) {
        Take.run(bench, hammock(bench.sized(7, 15), load), take -> {
            take.until(3);
            Simulation simulation = take.simulation;
            double cloth = simulation.cloth(Bench.SHEET).mass();
            bench.report(Reading.of("contact force", simulation.sensor("load").value("FZ_Contact_Action"), "N")
                    .withinPercent(1, BALL * Bench.GRAVITY));
            bench.report(Reading.of("pins' reaction", simulation.sensor("hems").value("FZ"), "N")
                    .withinPercent(1, (BALL + cloth) * Bench.GRAVITY));
            bench.report(Reading.of(
                            "speed", 1000 * simulation.body("load").velocity().length(), "mm/s")
                    .under(1));
        });
    }

    /** A curtain whose lower hem is pinned to a free bar. */
    private static void hungBar(Bench bench) {
        Scene scene = Scene.empty()
                .add(Body.box("bar", 0.01, SIDE, 0.01)
                        .mass(BALL)
                        .position(0, 0, -SIDE / 2 - 0.006)
                        .damping(new Damping(4)))
                .add(sheet(bench.sized(6, 15))
                        .rotation(0, 90, 0)
                        .pin(Pin.box(-1, -1, SIDE / 2 - 1e-3, 1, 1, 1).name("top"))
                        .pin(Pin.box(-1, -1, -1, 1, 1, 1e-3 - SIDE / 2)
                                .name("bottom")
                                .follow("bar")))
                .add(Sensor.pin("top", "top"))
                .add(Sensor.pin("bottom", "bottom"));
        bench.run(scene, simulation -> {
            simulation.advance(1.5);
            double cloth = simulation.cloth(Bench.SHEET).mass();
            bench.report(
                    Reading.of("upper pins' reaction", simulation.sensor("top").value("FZ"), "N")
                            .withinPercent(1, (BALL + cloth) * Bench.GRAVITY));
            bench.report(Reading.of(
                            "lower pins' reaction", simulation.sensor("bottom").value("FZ"), "N")
                    .withinPercent(1, -BALL * Bench.GRAVITY));
        });
    }

    private static void distantBody(Bench bench) {
        Scene alone = Scene.empty()
                .add(sheet(bench.sized(7, 21))
                        .damping(new Damping(6))
                        .pin(hem("hems", -SIDE / 2))
                        .pin(hem("hems", SIDE / 2)))
                .add(Body.plane("floor").position(0, 0, -1));
        double[] first = bench.measure(alone, Hammocks::atRest);
        bench.run(alone.add(Body.box("crate", 0.2, 0.2, 0.2).mass(50).position(5, 0, -0.9)), simulation -> {
            double[] second = atRest(simulation);
            double furthest = 0;
            for (int v = 0; v < first.length / 3; v++) {
                furthest = Math.max(furthest, Geometry.point(first, v).distance(Geometry.point(second, v)));
            }
            bench.report(Reading.millimetres("greatest change of shape", furthest)
                    .under(1000 * simulation.work().tolerance()));
        });
    }

    private static double[] atRest(Simulation simulation) {
        simulation.advance(2);
        return simulation.cloth(Bench.SHEET).positions();
    }

    /** It needs an OpenCL device, whichever device the other cases run on. */
    private static void backends(Bench bench) {
        int devices = Device.available().size() - 1;
        bench.report(Reading.of("OpenCL devices", devices, ""));
        if (devices == 0) return;
        List<double[]> readings = new ArrayList<>();
        for (Device device : List.of(Device.cpu(), Device.opencl())) {
            try (Simulation simulation = Simulation.of(hammock(5, Body.sphere("load", 0.01)), device)) {
                simulation.advance(3);
                readings.add(new double[] {
                    simulation.sensor("load").value("FM_Contact_Action"),
                    simulation.sensor("hems").value("FM")
                });
            }
        }
        bench.report(
                Reading.of("contact force on OpenCL", readings.get(1)[0], "N").withinPercent(0.5, readings.get(0)[0]));
        bench.report(
                Reading.of("pins' reaction on OpenCL", readings.get(1)[1], "N").withinPercent(0.5, readings.get(0)[1]));
    }

    /** A ball, some times as heavy as the sheet, flies into it off centre with no gravity. */
    private static void collides(Bench bench, double heavier) {
        double mass = heavier * SIDE * SIDE * Material.named("silk").arealDensity();
        Vector3dc momentum = new Vector3d(0.2, 0, -1).mul(mass);
        Scene scene = Scene.empty()
                .gravity(0, 0, 0)
                .add(sheet(bench.sized(9, 21)))
                .add(Body.sphere("ball", 0.04)
                        .mass(mass)
                        .position(0.03, 0.02, 0.06)
                        .velocity(0.2, 0, -1));
        Take.run(bench, scene, take -> {
            ClothObject sheet = take.simulation.cloth(Bench.SHEET);
            BodyObject ball = take.simulation.body("ball");
            double worst = 0;
            while (take.simulation.time() < 0.3) {
                take.step();
                Vector3d sum = new Vector3d(ball.velocity()).mul(mass).fma(sheet.mass(), sheet.velocity());
                worst = Math.max(worst, sum.distance(momentum) / momentum.length());
            }
            bench.report(Reading.percent("worst change of momentum", worst).under(0.5));
            bench.report(Reading.percent(
                            "the sheet's share of it",
                            sheet.mass() * sheet.velocity().length() / momentum.length())
                    .over(10));
        });
    }
}
