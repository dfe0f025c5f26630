package org.muslin.validation;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.ClothObject;
import org.muslin.material.Material;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Body;
import org.muslin.scene.Cloth;
import org.muslin.scene.Scene;

/** Sheets against each other: they keep their thickness apart, and contact costs them no speed that they share. */
final class Layers {
    /** In m/s. */
    private static final double SPEED = 20;

    private static final int CARDS = 20;
    private static final String LOWER = "lower";
    private static final String UPPER = "upper";

    private Layers() {}

    static List<Case> cases() {
        return List.of(
                new Case("layers/fly/broadside", true, bench -> fly(bench, new Vector3d(0, 0, SPEED))),
                new Case("layers/fly/edgewise", true, bench -> fly(bench, new Vector3d(0.6, 0.8, 0).mul(SPEED))),
                new Case("layers/thrown/flat", true, bench -> thrown(bench, 0)),
                new Case("layers/thrown/tilted", false, bench -> thrown(bench, 15)),
                new Case("layers/ease", true, Layers::ease),
                new Case("layers/stack/squared", true, bench -> stack(bench, 0)),
                new Case("layers/stack/fanned", false, bench -> stack(bench, 4)));
    }

    private static Cloth square(String name) {
        return Cloth.of(name, Mesh.grid(0.2, 0.2, 8, 8));
    }

    private static void fly(Bench bench, Vector3dc velocity) {
        Scene scene = Scene.empty().gravity(0, 0, 0);
        for (Cloth layer :
                List.of(square(LOWER), square(UPPER).rotation(0, 0, 20).position(0, 0, 0.001))) {
            scene = scene.add(layer.velocity(velocity.x(), velocity.y(), velocity.z()));
        }
        Take.run(bench, scene, take -> {
            take.until(0.5);
            for (String name : List.of(LOWER, UPPER)) {
                double speed = take.simulation.cloth(name).velocity().length();
                bench.report(Reading.of("speed of the " + name, speed, "m/s").withinPercent(0.5, SPEED));
            }
        });
    }

    /** Unhindered, they would have changed places by the first frame, and cross in none. */
    private static void thrown(Bench bench, double tilt) {
        Scene scene = Scene.empty()
                .gravity(0, 0, 0)
                .add(square(LOWER).velocity(0, 0, SPEED / 2))
                .add(square(UPPER).rotation(tilt, 0, 20).position(0.01, 0, 0.08).velocity(0, 0, -SPEED / 2));
        Take.run(bench, scene, take -> {
            ClothObject lower = take.simulation.cloth(LOWER);
            ClothObject upper = take.simulation.cloth(UPPER);
            take.step();
            bench.report(Reading.millimetres("upper above lower at the first frame", gap(take))
                    .over(0));
            take.until(0.1);
            double drift = new Vector3d(lower.velocity()).add(upper.velocity()).length();
            bench.report(Reading.percent("momentum gained, of one sheet's", drift / (SPEED / 2))
                    .under(0.5));
        });
    }

    private static double gap(Take take) {
        return take.simulation.cloth(UPPER).centroid().z()
                - take.simulation.cloth(LOWER).centroid().z();
    }

    /** On a floor, from a third of their thickness apart. A jump would clear that at once, or overshoot. */
    private static void ease(Bench bench) {
        double thickness = square(LOWER).material().thickness();
        Scene scene = Scene.empty()
                .add(Body.plane("floor").position(0, 0, -thickness / 2))
                .add(square(LOWER))
                .add(square(UPPER).rotation(0, 0, 5).position(0, 0, thickness / 3));
        Take.run(bench, scene, take -> {
            double widest = 0;
            double largestMove = 0;
            while (take.simulation.time() < 0.5) {
                double before = gap(take);
                take.step();
                widest = Math.max(widest, gap(take));
                largestMove = Math.max(largestMove, Math.abs(gap(take) - before));
            }
            bench.report(Reading.percent("largest move in a frame, of the thickness", largestMove / thickness)
                    .under(25));
            bench.report(Reading.millimetres("widest gap", widest).under(1050 * thickness));
            bench.report(Reading.millimetres("last gap", gap(take)).withinPercent(5, 1000 * thickness));
        });
    }

    /** Each card starts half its thickness above the last, and is turned from it by so many degrees. */
    private static void stack(Bench bench, double turn) {
        Material material = Material.named("pet");
        double thickness = material.thickness();
        Scene scene = Scene.empty().add(Body.plane("floor"));
        for (int card = 0; card < CARDS; card++) {
            scene = scene.add(Cloth.of("card" + card, Mesh.grid(0.09, 0.06, 4, 3))
                    .material(material)
                    .rotation(0, 0, card * turn)
                    .position(0, 0, (1 + 1.5 * card) * thickness));
        }
        Take.run(bench, scene, take -> {
            take.until(0.5);
            double top = take.simulation.cloth("card" + (CARDS - 1)).centroid().z() + thickness / 2;
            bench.report(Reading.millimetres("height", top).withinPercent(5, 1000 * CARDS * thickness));
            long moving = take.simulation.objects().stream()
                    .filter(object -> !object.atRest())
                    .count();
            bench.report(
                    Reading.of("cards that still move", (double) moving, "").exactly(0));
        });
    }
}
