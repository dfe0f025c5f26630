package org.muslin.validation;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.muslin.material.Fabric;
import org.muslin.material.Material;
import org.muslin.material.Solid;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Body;
import org.muslin.scene.Cloth;
import org.muslin.scene.Load;
import org.muslin.scene.Pin;
import org.muslin.scene.Scene;
import org.muslin.scene.Selection;

/** Curved sheets that carry a load in their plane: a paper tube along its axis, and a balloon. */
final class Vessels {
    private static final double RADIUS = 0.015;
    private static final double HEIGHT = 0.06;
    private static final int AROUND = 24;
    private static final int RINGS = 12;
    /** In N: about a tenth of the classical buckling load. */
    private static final double LOAD = 10;

    private Vessels() {}

    static List<Case> cases() {
        Solid paper = (Solid) Material.named("paper");
        double stretch = paper.young() * paper.thickness();
        Fabric labValues = Material.fabric(
                paper.thickness(),
                paper.arealDensity(),
                new Fabric.Yarns(stretch, stretch),
                paper.membrane().shear(),
                new Fabric.Yarns(paper.bending().warp(), paper.bending().weft()));
        return List.of(
                new Case("tube/paper", false, bench -> tube(bench, paper, stretch)),
                new Case("tube/paper-as-fabric", true, bench -> tube(bench, labValues, stretch)),
                new Case("balloon", true, Vessels::balloon));
    }

    private static Selection ring(int ring) {
        return Selection.vertices(
                IntStream.range(ring * AROUND, (ring + 1) * AROUND).toArray());
    }

    private static void tube(Bench bench, Material material, double stretch) {
        double[] xyz = new double[3 * AROUND * (RINGS + 1)];
        IntStream.Builder triangles = IntStream.builder();
        for (int v = 0; v < xyz.length / 3; v++) {
            int ring = v / AROUND;
            double angle = 2 * Math.PI * v / AROUND;
            Geometry.put(
                    xyz,
                    v,
                    new Vector3d(
                            RADIUS * StrictMath.cos(angle), RADIUS * StrictMath.sin(angle), HEIGHT * ring / RINGS));
            int next = ring * AROUND + (v + 1) % AROUND;
            if (ring < RINGS)
                triangles
                        .add(v)
                        .add(next)
                        .add(next + AROUND)
                        .add(v)
                        .add(next + AROUND)
                        .add(v + AROUND);
        }
        Cloth tube = Cloth.of(Bench.SHEET, Mesh.of(xyz, triangles.build().toArray()))
                .material(material)
                .pin(Pin.of(ring(0)))
                .load(Load.force(ring(RINGS), 0, 0, -LOAD).ramp(0.2));
        bench.run(Scene.empty().add(tube), simulation -> {
            simulation.advance(0.5);
            double sunk = HEIGHT - simulation.cloth(Bench.SHEET).bounds().max().z();
            bench.report(Reading.millimetres("shortening", sunk)
                    .withinPercent(3, 1000 * LOAD * HEIGHT / (2 * Math.PI * RADIUS * stretch)));
        });
    }

    /** A sphere's strain is p r (1 - poisson) / (2 E t). This one is wound inside out, which must not matter. */
    private static void balloon(Bench bench) {
        Solid film = Material.solid(0.1e-3, 1000, 2e8, 0.3);
        double radius = 0.1;
        double pressure = 1000;
        Mesh ball = Body.sphere("ball", radius).shape().mesh().weld();
        int[] outward = ball.triangles();
        int[] inward = new int[outward.length];
        Arrays.setAll(inward, i -> outward[outward.length - 1 - i]);
        Cloth balloon = Cloth.of(Bench.SHEET, Mesh.of(ball.positions(), inward))
                .material(film)
                .load(Load.pressure(pressure).ramp(0.1));
        bench.run(Scene.empty().gravity(0, 0, 0).add(balloon), simulation -> {
            simulation.advance(0.4);
            double grown = Geometry.area(simulation.cloth(Bench.SHEET).positions(), outward)
                    / Geometry.area(ball.positions(), outward);
            double strain = pressure * radius * (1 - film.poisson()) / (2 * film.young() * film.thickness());
            bench.report(Reading.percent("strain", Math.sqrt(grown) - 1).withinPercent(3, 100 * strain));
            bench.report(
                    Reading.of("speed", 1000 * simulation.cloth(Bench.SHEET).maxSpeed(), "mm/s")
                            .under(1));
        });
    }
}
