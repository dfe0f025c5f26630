package org.muslin.validation;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.BodyObject;
import org.muslin.scene.Body;
import org.muslin.scene.Scene;
import org.muslin.scene.Sensor;
import org.muslin.scene.Shape;

/** Hard contact between bodies: nothing is too thin, and nothing at rest moves. */
final class Stacks {
    private static final double THIN = 0.5e-3;

    /** In mm: a tenth of that. */
    private static final double HAIR = 0.05;

    private Stacks() {}

    static List<Case> cases() {
        Shape plate = new Shape.Box(new Vector3d(0.1, 0.1, THIN));
        return List.of(
                new Case("shelf/5mm", true, bench -> lands(bench, plate, 0.005, 0)),
                new Case("shelf/1m", true, bench -> lands(bench, plate, 1, 0)),
                new Case("shelf/1m-tilted", true, bench -> lands(bench, plate, 1, 15)),
                new Case("shelf/1m-mesh", true, bench -> lands(bench, new Shape.Surface(plate.mesh()), 1, 15)),
                new Case("shelf/rigid-sheet", true, Stacks::rigidSheet),
                new Case("stack/ten", true, bench -> stands(bench, 1)),
                new Case("stack/heavy-on-light", true, bench -> stands(bench, 2)));
    }

    private static void lands(Bench bench, Shape plate, double drop, double tilt) {
        Scene scene = Scene.empty()
                .add(Body.box("shelf", 0.3, 0.3, THIN))
                .add(Body.of("plate", plate)
                        .material("pet")
                        .position(0, 0, THIN + drop)
                        .rotation(tilt, tilt / 3, 0));
        bench.run(scene, simulation -> {
            simulation.advance(1.5);
            BodyObject body = simulation.body("plate");
            bench.report(Reading.millimetres("height", body.centroid().z()).within(HAIR, 1000 * THIN));
            bench.report(Reading.of("speed", 1000 * body.maxSpeed(), "mm/s").under(0.01));
        });
    }

    private static void rigidSheet(Bench bench) {
        Scene scene = Scene.empty()
                .add(Body.box("sheet", 0.2, 0.1, THIN).material(Rig.PET).position(0, 0, 0.1));
        for (int side : new int[] {-1, 1}) {
            scene = scene.add(Body.cylinder("support" + side, 0.01, 0.2)
                    .rotation(90, 0, 0)
                    .position(0.05 * side, 0, -0.01));
        }
        bench.run(scene, simulation -> {
            simulation.advance(3);
            BodyObject sheet = simulation.body("sheet");
            Vector3dc centre = sheet.centroid();
            bench.report(Reading.millimetres("height", centre.z()).within(HAIR, 1000 * THIN / 2));
            bench.report(Reading.millimetres("off centre", Math.hypot(centre.x(), centre.y()))
                    .under(HAIR));
            bench.report(Reading.of("speed", 1000 * sheet.maxSpeed(), "mm/s").under(0.01));
        });
    }

    /** Each box is a little out of line, and some times as heavy as the one below. */
    private static void stands(Bench bench, double heavier) {
        Scene scene = Scene.empty().add(Body.plane("floor"));
        double weight = 0;
        for (int i = 0; i < 10; i++) {
            Body box = Body.box("box" + i, 0.1, 0.1, 0.1).mass(Math.pow(heavier, i));
            scene = scene.add(box.position(0.003 * (i % 3), 0, 0.05 + 0.1 * i).rotation(0, 0, 7 * i));
            weight += box.mass() * Bench.GRAVITY;
        }
        double expected = weight;
        bench.run(scene.add(Sensor.contact("load", "box0", "floor")), simulation -> {
            BodyObject top = simulation.body("box9");
            Vector3dc start = top.centroid();
            simulation.advance(5);
            Vector3dc settled = top.centroid();
            simulation.advance(5);
            bench.report(Reading.millimetres("top box's move", top.centroid().distance(start))
                    .under(0.2));
            bench.report(Reading.millimetres(
                            "its creep in the last 5 s", top.centroid().distance(settled))
                    .under(0.001));
            bench.report(
                    Reading.of("load on the floor", simulation.sensor("load").value("normal_force"), "N")
                            .withinPercent(1, expected));
        });
    }
}
