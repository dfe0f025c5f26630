package org.muslin.validation;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.muslin.ClothObject;
import org.muslin.file.Scenes;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Cloth;
import org.muslin.scene.Pin;
import org.muslin.scene.Scene;

/** The built-in swing: a square of fabric, released level from two corners, neither stretches nor falls slowly. */
final class Swing {
    private static final Plot PATH = new Plot("swing", "The swing's centroid", "Time (s)", "Distance (m)", false);

    /** How far the centroid has moved toward the pins and down, in m, in a converged solution. The tolerance is in mm. */
    private record Mark(double time, double toward, double down, double tolerance) {}

    private static final List<Mark> MARKS = List.of(new Mark(0.25, 0.095, 0.243, 10), new Mark(0.5, 0.54, 0.495, 25));

    private record Edge(int from, int to) {
        double length(double[] xyz) {
            return Geometry.point(xyz, from).distance(Geometry.point(xyz, to));
        }
    }

    private Swing() {}

    static List<Case> cases() {
        return List.of(new Case("swing", true, Swing::swing));
    }

    private static void swing(Bench bench) {
        int side = bench.sized(40, 128);
        int frames = bench.sized(60, 120);
        Cloth cloth = Cloth.of(Bench.SHEET, Mesh.grid(1, 1, side, side))
                .material(Scenes.load("swing").cloths().get(0).material())
                .selfContact(false)
                .pin(Pin.vertices(0, side * (side - 1)));
        List<Edge> edges = edges(cloth.mesh().triangles());
        double[] rest = cloth.startPositions();
        bench.run(Scene.empty().add(cloth), simulation -> {
            ClothObject sheet = simulation.cloth(Bench.SHEET);
            double worst = 0;
            while (simulation.frame() < frames) {
                simulation.step();
                worst = Math.max(worst, meanStrain(edges, rest, sheet.positions()));
                bench.plot(
                        PATH,
                        "toward the pins",
                        simulation.time(),
                        -sheet.centroid().x());
                bench.plot(PATH, "down", simulation.time(), -sheet.centroid().z());
                for (Mark mark : MARKS) {
                    if (simulation.frame()
                            == Math.round(mark.time * simulation.scene().frameRate())) {
                        double miss = sheet.centroid().distance(new Vector3d(-mark.toward, 0, -mark.down));
                        bench.report(Reading.millimetres("centroid's miss at " + mark.time + " s", miss)
                                .under(mark.tolerance));
                        bench.plotReference(PATH, "converged", mark.time, mark.toward);
                        bench.plotReference(PATH, "converged", mark.time, mark.down);
                    }
                }
            }
            bench.report(Reading.percent("mean strain, worst frame", worst).under(0.25));
        });
    }

    private static double meanStrain(List<Edge> edges, double[] rest, double[] now) {
        return edges.stream()
                .mapToDouble(edge -> Math.abs(edge.length(now) / edge.length(rest) - 1))
                .average()
                .orElseThrow();
    }

    private static List<Edge> edges(int[] triangles) {
        return IntStream.range(0, triangles.length)
                .mapToObj(corner -> {
                    int a = triangles[corner];
                    int b = triangles[corner - corner % 3 + (corner + 1) % 3];
                    return new Edge(Math.min(a, b), Math.max(a, b));
                })
                .distinct()
                .toList();
    }
}
