package org.muslin.validation;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.muslin.input.Words;
import org.muslin.material.Material;
import org.muslin.material.Solid;
import org.muslin.scene.Cloth;
import org.muslin.scene.Load;
import org.muslin.scene.Pin;
import org.muslin.scene.Scene;
import org.muslin.scene.Selection;
import org.muslin.validation.Lattice.Pattern;

/** A narrow strip of aluminium is bent past yield by a couple, or pulled past it, and let go. */
final class Springback {
    private static final Solid METAL = (Solid) Material.named("aluminium");
    private static final double YIELD = METAL.yieldStress().orElseThrow();
    private static final double LENGTH = 0.024;
    private static final double WIDTH = 0.002;
    private static final int CELLS = 36;
    /** The cells between the couple's two forces. */
    private static final int ARM = 9;
    /** Loading and unloading each take this long, in s. */
    private static final double RAMP = 0.5;
    /** The time by which damping has stopped carrying any of the load. */
    private static final double HELD = RAMP + 0.1;

    private Springback() {}

    static List<Case> cases() {
        Stream<Case> bent = Stream.of(Pattern.values())
                .flatMap(pattern -> Stream.of(1.4, 1.6, 2.0)
                        .map(couple -> new Case(
                                "yield/bend/" + Words.number(couple) + "/" + pattern.word(),
                                couple == 1.6 && pattern == Pattern.IRREGULAR,
                                bench -> bend(bench, pattern, couple))));
        return Stream.concat(bent, Stream.of(new Case("yield/pull", true, Springback::pull)))
                .toList();
    }

    /** A force that rises, holds, and falls to nothing again. A ramp that starts late is the difference of two. */
    private static Cloth cycled(Cloth cloth, Selection where, double x, double z) {
        Load force = Load.force(where, x, 0, z);
        return cloth.load(force.ramp(RAMP))
                .load(force.times(HELD / RAMP).ramp(HELD))
                .load(force.times(-1 - HELD / RAMP).ramp(HELD + RAMP));
    }

    /** The couple is in moments of first yield. Its arm shortens as the strip curls, so it cannot run away. */
    private static void bend(Bench bench, Pattern pattern, double couple) {
        Lattice lattice = new Lattice(pattern, CELLS, 3);
        double thickness = METAL.thickness();
        double force = couple * YIELD * WIDTH * thickness * thickness / 6 / (LENGTH * ARM / CELLS);
        Cloth strip = Cloth.of(Bench.SHEET, lattice.rectangle(LENGTH, WIDTH))
                .material(METAL)
                .pin(Pin.of(lattice.column(0)).clamp(true));
        strip = cycled(cycled(strip, lattice.column(CELLS), 0, force), lattice.column(CELLS - ARM), 0, -force);
        bench.run(Scene.empty().gravity(0, 0, 0).add(strip), simulation -> {
            double[] curvatures = new double[2];
            for (int i = 0; i < 2; i++) {
                simulation.advance(HELD);
                curvatures[i] = curvature(new Deformed(
                        simulation.cloth(Bench.SHEET).mesh(),
                        simulation.cloth(Bench.SHEET).positions()));
            }
            double ratio = 2 * YIELD / (METAL.young() * thickness) / curvatures[0];
            double kept = 1 - 1.5 * ratio + 0.5 * Math.pow(ratio, 3);
            bench.report(Reading.of("curvature / first yield's", 1 / ratio, "").over(1));
            bench.report(
                    Reading.percent("share kept", curvatures[1] / curvatures[0]).withinPercent(10, 100 * kept));
            bench.report(Reading.percent("springback", 1 - curvatures[1] / curvatures[0])
                    .withinPercent(10, 100 * (1 - kept)));
        });
    }

    /** Of the circle through three points that are clear of the clamp and the couple. */
    private static double curvature(Deformed shape) {
        Vector3d middle = shape.across(-LENGTH / 8);
        Vector3d back = shape.across(-LENGTH * 3 / 8).sub(middle);
        Vector3d ahead = shape.across(LENGTH / 8).sub(middle);
        return 2 * Math.sin(back.angle(ahead)) / back.distance(ahead);
    }

    /** With linear hardening H, a stress s leaves the strain (s - yield) / H. */
    private static void pull(Bench bench) {
        double hardening = METAL.young() / 20;
        double stress = 1.1 * YIELD;
        Lattice lattice = new Lattice(Pattern.IRREGULAR, CELLS, 3);
        Cloth strip = Cloth.of(Bench.SHEET, lattice.rectangle(LENGTH, WIDTH))
                .material(METAL.hardening(hardening))
                .pin(Pin.of(lattice.column(0)));
        strip = cycled(strip, lattice.column(CELLS), stress * WIDTH * METAL.thickness(), 0);
        bench.run(Scene.empty().gravity(0, 0, 0).add(strip), simulation -> {
            simulation.advance(2 * HELD);
            Deformed shape = new Deformed(
                    simulation.cloth(Bench.SHEET).mesh(),
                    simulation.cloth(Bench.SHEET).positions());
            double kept = shape.across(LENGTH / 4).distance(shape.across(-LENGTH / 4)) / (LENGTH / 2) - 1;
            // The law is in Green strain and its conjugate stress, which is the force over the stretched length.
            double conjugate = stress / (1 + kept + stress / METAL.young());
            bench.report(Reading.percent("strain kept", kept + kept * kept / 2)
                    .withinPercent(3, 100 * (conjugate - YIELD) / hardening));
        });
    }
}
