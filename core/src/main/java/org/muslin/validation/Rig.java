package org.muslin.validation;

import org.joml.Vector3dc;
import org.muslin.ClothObject;
import org.muslin.Simulation;
import org.muslin.material.Material;
import org.muslin.material.Solid;
import org.muslin.mesh.Bounds;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Body;
import org.muslin.scene.Cloth;
import org.muslin.scene.Scene;

/** A sheet dropped, centred, onto two round supports that are half its length apart and have their tops at z = 0. */
record Rig(Mesh mesh, Material material, double radius, double drop) {
    static final Solid PET = Material.solid(0.5e-3, 1350, 3e9, 0.37);

    /** In s. */
    static final double DURATION = 3;

    private static final double FLOOR = -0.05;

    /**
     * The sheet at the end, in m and m/s.
     *
     * @param centroid its height
     * @param lowest the height of the lowest vertex
     * @param highest the height of the highest vertex
     * @param walk how far the centroid has moved sideways
     */
    record Outcome(
            Deformed shape, double centroid, double lowest, double highest, double speed, double walk, int problems) {}

    /** Dropped 5 mm onto supports of radius 1 cm. */
    static Rig of(Mesh mesh, Material material) {
        return new Rig(mesh, material, 0.01, 0.005);
    }

    Rig radius(double metres) {
        return new Rig(mesh, material, metres, drop);
    }

    Rig drop(double metres) {
        return new Rig(mesh, material, radius, metres);
    }

    double length() {
        return Bounds.of(mesh.positions()).size().x();
    }

    /** The height of the mid-surface of a sheet that lies on the supports. */
    double seat() {
        return material.thickness() / 2;
    }

    Scene scene() {
        return Scene.empty()
                .add(Cloth.of(Bench.SHEET, mesh).material(material).position(0, 0, drop + seat()))
                .add(support("left", -length() / 4))
                .add(support("right", length() / 4))
                .add(Body.plane("floor").position(0, 0, FLOOR));
    }

    Outcome play(Simulation simulation) {
        ClothObject sheet = simulation.cloth(Bench.SHEET);
        Vector3dc start = sheet.centroid();
        simulation.advance(DURATION);
        Vector3dc end = sheet.centroid();
        return new Outcome(
                new Deformed(mesh, sheet.positions()),
                end.z(),
                sheet.bounds().min().z(),
                sheet.bounds().max().z(),
                sheet.maxSpeed(),
                Math.hypot(end.x() - start.x(), end.y() - start.y()),
                simulation.health().problems().size());
    }

    private Body support(String name, double x) {
        return Body.cylinder(name, radius, 0.2).rotation(90, 0, 0).position(x, 0, -radius);
    }
}
