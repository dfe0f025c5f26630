package org.muslin.validation;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.ClothObject;
import org.muslin.material.Material;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Body;
import org.muslin.scene.Cloth;
import org.muslin.scene.Contact;
import org.muslin.scene.Scene;

/** Coulomb friction on a slope of triangles, whose edges the sheet must pass without catching. */
record Incline(Ground ground, Vector3dc place) {
    private static final double FRICTION = 0.4;
    private static final Material COTTON = Material.named("cotton");

    enum Ground {
        MESH,
        /** It lies loose on a plane that is too rough for it to slide. */
        CLOTH
    }

    static List<Case> cases() {
        List<Case> cases = new ArrayList<>();
        for (Ground ground : Ground.values()) {
            for (boolean far : new boolean[] {false, true}) {
                Incline incline = new Incline(ground, far ? Placement.TILTED_AND_FAR.position() : new Vector3d());
                String name = "incline/" + ground.name().toLowerCase(Locale.ROOT) + (far ? "/far/" : "/near/");
                cases.add(new Case(name + "slides", far, incline::slides));
                cases.add(new Case(name + "sticks", far, incline::sticks));
                cases.add(new Case(name + "yields", far, incline::yields));
            }
        }
        return cases;
    }

    private void slides(Bench bench) {
        double angle = Math.toRadians(25);
        Take.run(bench, scene(angle), take -> bench.report(acceleration(take).withinPercent(3, coulomb(angle))));
    }

    private void sticks(Bench bench) {
        Take.run(bench, scene(Math.atan(0.9 * FRICTION)), take -> {
            ClothObject sheet = take.simulation.cloth(Bench.SHEET);
            take.until(0.5);
            Vector3dc settled = sheet.centroid();
            take.until(1.5);
            bench.report(Reading.of("creep", 1000 * sheet.centroid().distance(settled), "mm/s")
                    .under(0.01));
        });
    }

    /** At 1.05 of the limit a twentieth of the friction is left over, so this tests friction to 0.25 %. */
    private void yields(Bench bench) {
        double angle = Math.atan(1.05 * FRICTION);
        Take.run(bench, scene(angle), take -> bench.report(acceleration(take).withinPercent(5, coulomb(angle))));
    }

    private static double coulomb(double angle) {
        return Bench.GRAVITY * (Math.sin(angle) - FRICTION * Math.cos(angle));
    }

    private static Reading acceleration(Take take) {
        ClothObject sheet = take.simulation.cloth(Bench.SHEET);
        take.until(0.25);
        double early = sheet.velocity().length();
        take.until(0.75);
        return Reading.of("acceleration", (sheet.velocity().length() - early) / 0.5, "m/s2");
    }

    private Scene scene(double angle) {
        double degrees = Math.toDegrees(angle);
        double half = COTTON.thickness() / 2;
        Mesh slope = Mesh.grid(0.36, 0.15, 12, 6);
        Vector3dc start = at(angle, -0.11, half);
        Scene scene = Scene.empty()
                .contact(new Contact(FRICTION))
                .add(Cloth.of(Bench.SHEET, Mesh.grid(0.1, 0.1, 0.02))
                        .material(COTTON)
                        .rotation(0, degrees, 0)
                        .position(start.x(), start.y(), start.z()));
        if (ground == Ground.MESH) {
            return scene.add(
                    Body.mesh("slope", slope).rotation(0, degrees, 0).position(place.x(), place.y(), place.z()));
        }
        Vector3dc middle = at(angle, 0, -half);
        Vector3dc under = at(angle, 0, -2 * half);
        return scene.add(Cloth.of("slope", slope)
                        .material(COTTON)
                        .rotation(0, degrees, 0)
                        .position(middle.x(), middle.y(), middle.z()))
                .add(Body.plane("table")
                        .contact(new Contact(4 * FRICTION))
                        .rotation(0, degrees, 0)
                        .position(under.x(), under.y(), under.z()));
    }

    private Vector3dc at(double angle, double downhill, double above) {
        return new Vector3d(downhill, 0, above).rotateY(angle).add(place);
    }
}
