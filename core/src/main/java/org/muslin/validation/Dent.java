package org.muslin.validation;

import java.util.List;
import org.muslin.ClothObject;
import org.muslin.material.Material;
import org.muslin.scene.Body;
import org.muslin.scene.Cloth;
import org.muslin.scene.Contact;
import org.muslin.scene.Motion;
import org.muslin.scene.Scene;
import org.muslin.scene.Sensor;
import org.muslin.validation.Lattice.Pattern;

/**
 * A punch presses a strip of aluminium between two rods, and withdraws. Beam theory has it yield at 1.9 mm, and
 * collapse at 45 N, or at up to 52 N as a wide plate.
 */
final class Dent {
    private static final Material METAL = Material.named("aluminium");
    private static final double SPAN = 0.04;
    private static final double RADIUS = 0.003;
    /** The time of each stroke, in s. */
    private static final double STROKE = 0.5;

    private Dent() {}

    static List<Case> cases() {
        return List.of(
                new Case("dent/1-mm", true, bench -> press(bench, Pattern.IRREGULAR, 0.001)),
                new Case("dent/6-mm/regular", true, bench -> press(bench, Pattern.REGULAR, 0.006)),
                new Case("dent/6-mm/irregular", false, bench -> press(bench, Pattern.IRREGULAR, 0.006)));
    }

    private static Body rod(String name, double x, double z) {
        return Body.cylinder(name, RADIUS, 0.05).rotation(90, 0, 0).position(x, 0, z);
    }

    private static void press(Bench bench, Pattern pattern, double depth) {
        int cells = bench.sized(24, 40);
        double clear = RADIUS + METAL.thickness() / 2;
        Scene scene = Scene.empty()
                .contact(new Contact(0.05))
                .add(Cloth.of(Bench.SHEET, new Lattice(pattern, cells, cells * 3 / 8).rectangle(0.08, 0.03))
                        .material(METAL))
                .add(rod("left", -SPAN / 2, -clear))
                .add(rod("right", SPAN / 2, -clear))
                .add(rod("punch", 0, clear)
                        .motion(Motion.NONE.move(STROKE, 0, 0, -depth).move(2 * STROKE, 0, 0, 0.001)))
                .add(Sensor.contact("load", Bench.SHEET, "punch"));
        bench.run(scene, simulation -> {
            double peak = 0;
            while (simulation.time() < 2.5 * STROKE) {
                simulation.step();
                peak = Math.max(peak, simulation.sensor("load").value("peak_force"));
            }
            ClothObject sheet = simulation.cloth(Bench.SHEET);
            Deformed shape = new Deformed(sheet.mesh(), sheet.positions());
            Reading dent = Reading.millimetres("dent", shape.height(SPAN / 2) - shape.height(0));
            Reading load = Reading.of("peak load", peak, "N");
            boolean elastic = depth < 0.0019;
            bench.report(elastic ? load : load.within(10, 50));
            // The limit load bends the elastic strip by 2.8 mm as a beam, and that is about what springs back.
            bench.report(elastic ? dent.within(0.01, 0) : dent.over(2));
            if (elastic)
                bench.report(Reading.of("plastic strain", sheet.peakPlasticStrain(), "")
                        .exactly(0));
        });
    }
}
