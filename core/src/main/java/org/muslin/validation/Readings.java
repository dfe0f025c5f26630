package org.muslin.validation;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.Meter;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Body;
import org.muslin.scene.BodyLoad;
import org.muslin.scene.Cloth;
import org.muslin.scene.Marker;
import org.muslin.scene.Pin;
import org.muslin.scene.Scene;
import org.muslin.scene.Sensor;

/** Sensors against statics worked out by hand. */
final class Readings {
    private static final List<String> AXES = List.of("X", "Y", "Z");

    private Readings() {}

    static List<Case> cases() {
        return List.of(
                new Case("sensor/supports", true, Readings::supports),
                new Case("sensor/marker", true, Readings::marker),
                new Case("sensor/clamp", true, Readings::clamp));
    }

    private static Vector3d vector(Meter meter, String kind, String suffix) {
        return new Vector3d(AXES.stream()
                .mapToDouble(axis -> meter.value(kind + axis + suffix))
                .toArray());
    }

    private static Reading error(String quantity, Vector3dc value, Vector3dc expected) {
        return Reading.percent(quantity, value.distance(expected) / expected.length());
    }

    /**
     * Together the supports carry W through the origin. A marker at (0.1, 0.2, 0.3), turned 90 degrees about z, has its x
     * along the scene's y, and its y against the scene's x. From there the arm is (-0.2, 0.1, -0.3), and with the force
     * (0, 0, W) the torque is (0.1, 0.2, 0) W.
     */
    private static void supports(Bench bench) {
        Marker marker = Marker.at(0.1, 0.2, 0.3).rotation(0, 0, 90);
        Scene scene = Rig.of(Mesh.grid(0.2, 0.1, 0.02 / bench.sized(1, 4)), Rig.PET)
                .scene()
                .add(Sensor.contact("left", Bench.SHEET, "left").marker(marker))
                .add(Sensor.contact("right", Bench.SHEET, "right").marker(marker));
        bench.run(scene, simulation -> {
            simulation.advance(1);
            double half = simulation.cloth(Bench.SHEET).mass() * Bench.GRAVITY / 2;
            for (String side : List.of("left", "right")) {
                bench.report(
                        Reading.of(side + " support", simulation.sensor(side).value("FZ_Contact_Action"), "N")
                                .withinPercent(1, half));
            }
            Meter left = simulation.sensor("left");
            Vector3dc both = vector(left, "T", "_Contact_Action")
                    .add(vector(simulation.sensor("right"), "T", "_Contact_Action"));
            bench.report(error("error of their torque", both, new Vector3d(0.1, 0.2, 0).mul(2 * half))
                    .under(1));
            opposite(bench, left);
        });
    }

    private static void opposite(Bench bench, Meter meter) {
        for (String kind : List.of("F", "T")) {
            String quantity = "action plus base, " + (kind.equals("F") ? "force" : "torque");
            bench.report(error(
                            quantity,
                            vector(meter, kind, "_Contact_Base").negate(),
                            vector(meter, kind, "_Contact_Action"))
                    .under(1e-6));
        }
    }

    /**
     * A 2 kg box at (1, 2) is pushed with 3 N along x at its centre, 0.05 m up, and friction holds it. So the floor gives
     * (-3, 0, W), and no torque about that centre. A marker at (0.5, 2, 0.25), turned 90 degrees about x, has its y along
     * the scene's z, and its z against the scene's y: the force is (-3, W, 0), the arm (0.5, -0.2, 0), and the torque
     * (0, 0, 0.5 W - 0.6).
     */
    private static void marker(Bench bench) {
        double weight = 2 * Bench.GRAVITY;
        Scene scene = Scene.empty()
                .add(Body.plane("floor"))
                .add(Body.box("box", 0.1, 0.1, 0.1)
                        .mass(2)
                        .position(1, 2, 0.05)
                        .rotation(0, 0, 90)
                        .load(BodyLoad.force(3, 0, 0)))
                .add(Sensor.contact("own", "box", "floor"))
                .add(Sensor.contact("moved", "box", "floor")
                        .marker(Marker.at(0.5, 2, 0.25).rotation(90, 0, 0)))
                .add(Sensor.contact("riding", "box", "floor")
                        .marker(Marker.at(0, 0.5, 0.2).rotation(90, 0, -90).on("box")));
        bench.run(scene, simulation -> {
            simulation.advance(0.5);
            for (String name : List.of("moved", "riding")) {
                Meter meter = simulation.sensor(name);
                bench.report(error(
                                "error of the force, " + name,
                                vector(meter, "F", "_Contact_Action"),
                                new Vector3d(-3, weight, 0))
                        .under(0.1));
                bench.report(error(
                                "error of the torque, " + name,
                                vector(meter, "T", "_Contact_Action"),
                                new Vector3d(0, 0, 0.5 * weight - 0.6))
                        .under(0.1));
            }
            opposite(bench, simulation.sensor("moved"));
            Meter own = simulation.sensor("own");
            bench.report(Reading.of("force along the box's own y", own.value("FY_Contact_Action"), "N")
                    .withinPercent(0.1, 3));
            bench.report(Reading.of("torque about its centre", own.value("TM_Contact_Action"), "N m")
                    .under(1e-4));
            bench.report(
                    Reading.of("normal force", own.value("normal_force"), "N").withinPercent(0.1, weight));
            bench.report(Reading.of("friction force", own.value("friction_force"), "N")
                    .withinPercent(0.1, 3));
        });
    }

    /** A stiff cantilever's clamp holds its weight, and that times half its length. */
    private static void clamp(Bench bench) {
        double length = 0.05;
        Cloth strip = Cloth.of(Bench.SHEET, Mesh.grid(length, 0.02, bench.sized(6, 21), bench.sized(3, 9)))
                .material(Rig.PET)
                .position(length / 2, 0, 0)
                .pin(Pin.box(-1, -1, -1, 1e-6, 1, 1).clamp(true).name("root"));
        bench.run(Scene.empty().add(strip).add(Sensor.pin("root", "root")), simulation -> {
            simulation.advance(0.5);
            double weight = simulation.cloth(Bench.SHEET).mass() * Bench.GRAVITY;
            Meter root = simulation.sensor("root");
            bench.report(Reading.of("force", 1000 * root.value("FZ"), "mN").withinPercent(1, 1000 * weight));
            bench.report(Reading.of("torque", 1000 * root.value("TY"), "mN m")
                    .withinPercent(1, -1000 * weight * length / 2));
        });
    }
}
