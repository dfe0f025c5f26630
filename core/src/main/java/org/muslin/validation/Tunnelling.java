package org.muslin.validation;

import java.util.ArrayList;
import java.util.List;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.SceneObject;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Body;
import org.muslin.scene.Cloth;
import org.muslin.scene.Scene;

/** A coarse sheet thrown at small bodies, which lie between its vertices and between two of its frames. */
final class Tunnelling {
    /** In m/s: a third of a metre in a frame. */
    private static final double SPEED = 20;

    /** In m. Unhindered, the sheet would be 25 cm past at the first frame: too soon to have slipped round a body. */
    private static final double GAP = 0.08;

    private static final int FRAMES = 12;

    /** An object's triangles at one frame. */
    static final class Surface {
        private final double[] xyz;
        private final int[] triangles;

        Surface(SceneObject object) {
            xyz = object.positions();
            triangles = object.mesh().triangles();
        }

        Vector3d corner(int triangle, int corner) {
            return Geometry.point(xyz, triangles[3 * triangle + corner % 3]);
        }

        int crossings(Vector3dc from, Vector3dc to) {
            int count = 0;
            for (int t = 0; t < triangles.length / 3; t++) {
                if (Intersectiond.testLineSegmentTriangle(from, to, corner(t, 0), corner(t, 1), corner(t, 2), 1e-20)) {
                    count++;
                }
            }
            return count;
        }

        int crossingsByEdgesOf(Surface other) {
            int count = 0;
            for (int i = 0; i < other.triangles.length; i++) {
                count += crossings(other.corner(i / 3, i), other.corner(i / 3, i + 1));
            }
            return count;
        }
    }

    private Tunnelling() {}

    static List<Case> cases() {
        // Each is centred on the z axis with its top at z = 0. The cube's long diagonal is upright.
        double cornerUp = Math.toDegrees(Math.atan(Math.sqrt(0.5)));
        List<Body> targets = List.of(
                Body.cylinder("wire", 0.001, 2).rotation(90, 0, 0).position(0, 0, -0.001),
                Body.sphere("bead", 0.01).position(0, 0, -0.01),
                Body.box("shelf", 0.1, 0.1, 0.0005).position(0, 0, -0.00025),
                Body.box("corner", 0.05, 0.05, 0.05).rotation(45, -cornerUp, 0).position(0, 0, -0.025 * Math.sqrt(3)));
        List<Case> cases = new ArrayList<>();
        for (String material : List.of("cotton", "pet")) {
            for (Body target : targets) {
                String name = "tunnel/" + material + "/" + target.name();
                cases.add(new Case(name, material.equals("cotton"), bench -> hurl(bench, material, target)));
            }
        }
        return cases;
    }

    static void hurl(Bench bench, String material, Body target) {
        // Cells of 20 cm, with the z axis through the inside of a triangle.
        Cloth cloth = Cloth.of(Bench.SHEET, Mesh.grid(1, 1, 6, 6))
                .material(material)
                .position(0.03, -0.02, GAP)
                .velocity(0, 0, -SPEED);
        bench.run(Scene.empty().add(cloth).add(target), simulation -> {
            Surface body = new Surface(simulation.object(target.name()));
            int cut = 0;
            while (simulation.frame() < FRAMES) {
                simulation.step();
                Surface sheet = new Surface(simulation.cloth(Bench.SHEET));
                if (simulation.frame() == 1) {
                    int layers = sheet.crossings(target.position(), new Vector3d(0, 0, 1));
                    bench.report(Reading.of("layers over the body", layers, "").exactly(1));
                }
                if (sheet.crossingsByEdgesOf(body) + body.crossingsByEdgesOf(sheet) + simulation.crossedPairs() > 0) {
                    cut++;
                }
            }
            bench.report(Reading.of("frames that cut the body", cut, "").exactly(0));
        });
    }
}
