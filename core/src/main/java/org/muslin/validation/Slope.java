package org.muslin.validation;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.ClothObject;
import org.muslin.material.Material;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Body;
import org.muslin.scene.Cloth;
import org.muslin.scene.Contact;
import org.muslin.scene.Scene;

/** Coulomb friction: a sheet slides down a slope at g (sin a - mu cos a), and holds still when tan a is under mu. */
final class Slope {
    /** Its angle of friction is 21.8 degrees. */
    private static final double FRICTION = 0.4;

    private static final double STEEP = 25;
    private static final double GENTLE = 20;

    /** In m. A table's height, at which single precision alone would make the sheet stick. */
    private static final double HEIGHT = 0.75;

    private Slope() {}

    static List<Case> cases() {
        List<Case> cases = new ArrayList<>();
        for (String name : List.of("cotton", "pet", "steel")) {
            Material material = Material.named(name);
            cases.add(new Case("slope/" + name + "/slides", name.equals("pet"), bench -> slides(bench, material)));
            cases.add(new Case("slope/" + name + "/sticks", name.equals("cotton"), bench -> sticks(bench, material)));
        }
        return cases;
    }

    private static void slides(Bench bench, Material material) {
        double angle = Math.toRadians(STEEP);
        bench.run(scene(material, STEEP), simulation -> {
            ClothObject sheet = simulation.cloth(Bench.SHEET);
            simulation.advance(0.25);
            double early = sheet.velocity().length();
            simulation.advance(0.5);
            bench.report(Reading.of("acceleration", (sheet.velocity().length() - early) / 0.5, "m/s2")
                    .withinPercent(2, Bench.GRAVITY * (Math.sin(angle) - FRICTION * Math.cos(angle))));
        });
    }

    private static void sticks(Bench bench, Material material) {
        bench.run(scene(material, GENTLE), simulation -> {
            ClothObject sheet = simulation.cloth(Bench.SHEET);
            Vector3dc start = sheet.centroid();
            simulation.advance(0.5);
            Vector3dc settled = sheet.centroid();
            simulation.advance(1.5);
            bench.report(Reading.millimetres("slip in the first 0.5 s", settled.distance(start))
                    .under(0.1));
            bench.report(
                    Reading.millimetres("creep in 1.5 s more", sheet.centroid().distance(settled))
                            .under(0.001));
        });
    }

    private static Scene scene(Material material, double degrees) {
        Vector3d lift = new Vector3d(0, 0, material.thickness() / 2).rotateY(Math.toRadians(degrees));
        return Scene.empty()
                .contact(new Contact(FRICTION))
                .add(Cloth.of(Bench.SHEET, Mesh.grid(0.1, 0.1, 0.01))
                        .material(material)
                        .rotation(0, degrees, 0)
                        .position(lift.x, 0, HEIGHT + lift.z))
                .add(Body.plane("slope").rotation(0, degrees, 0).position(0, 0, HEIGHT));
    }
}
