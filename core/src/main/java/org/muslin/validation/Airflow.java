package org.muslin.validation;

import java.util.List;
import org.joml.Vector3dc;
import org.muslin.ClothObject;
import org.muslin.material.Fabric;
import org.muslin.material.Material;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Air;
import org.muslin.scene.Cloth;
import org.muslin.scene.Pin;
import org.muslin.scene.Scene;

/** Sheets in air. */
final class Airflow {
    private static final double DRAG = 1.17;
    /** A made-up silk gauze of 15 g/m2, with a bending length of 10 mm. */
    private static final Fabric GAUZE = Material.fabric(
                    0.05e-3, 0.015, new Fabric.Yarns(1000, 1000), 5, new Fabric.Yarns(1, 1))
            .bendingLength(0.01, 0.01);

    private Airflow() {}

    static List<Case> cases() {
        return List.of(
                new Case("air/terminal/gauze", true, bench -> fall(bench, GAUZE)),
                new Case("air/terminal/cotton", false, bench -> fall(bench, Material.named("cotton"))),
                new Case("air/terminal/pet", false, bench -> fall(bench, Material.named("pet"))),
                new Case("air/lift", true, Airflow::lift),
                new Case("air/gale", false, Airflow::gale));
    }

    private static Cloth sheet(Material material) {
        return Cloth.of(Bench.SHEET, new Lattice(Lattice.Pattern.IRREGULAR, 12, 8).rectangle(0.3, 0.2))
                .material(material);
    }

    private static void fall(Bench bench, Material material) {
        double terminal = Math.sqrt(2 * material.arealDensity() * Bench.GRAVITY / (Air.STILL.density() * DRAG));
        bench.run(Scene.empty().air(Air.STILL).add(sheet(material)), simulation -> {
            simulation.advance(2);
            double speed = -simulation.cloth(Bench.SHEET).velocity().z();
            bench.report(Reading.of("terminal speed", speed, "m/s").withinPercent(3, terminal));
        });
    }

    /** Steel at ten degrees to the wind, too heavy to gain speed, against Rayleigh's law scaled to the broadside drag. */
    private static void lift(Bench bench) {
        Material steel = Material.named("steel");
        double wind = 5;
        double seconds = 0.02;
        double angle = Math.toRadians(10);
        Scene scene = Scene.empty()
                .gravity(0, 0, 0)
                .air(Air.STILL.wind(wind, 0, 0))
                .add(sheet(steel).rotation(0, 10, 0));
        bench.run(scene, simulation -> {
            simulation.advance(seconds);
            Vector3dc velocity = simulation.cloth(Bench.SHEET).velocity();
            double lift = velocity.z() / seconds * steel.arealDensity() / (Air.STILL.density() * wind * wind / 2);
            double normal = DRAG * (4 + Math.PI) * Math.sin(angle) / (4 + Math.PI * Math.sin(angle));
            bench.report(Reading.of("lift coefficient", lift, "").withinPercent(3, normal * Math.cos(angle)));
        });
    }

    /** The wind's pressure is 400 times the gauze's weight. It flutters, and its speed must not run away. */
    private static void gale(Bench bench) {
        double wind = 10;
        Cloth flag = Cloth.of(Bench.SHEET, Mesh.grid(0.3, 0.2, 0.02))
                .material(GAUZE)
                .rotation(90, 0, 30)
                .pin(Pin.box(-1, -1, -1, -0.129, 1, 1));
        bench.run(Scene.empty().air(Air.STILL.wind(wind, 0, 0)).add(flag), simulation -> {
            ClothObject sheet = simulation.cloth(Bench.SHEET);
            double fastest = 0;
            while (simulation.time() < 1) {
                simulation.step();
                fastest = Math.max(fastest, sheet.maxSpeed());
            }
            bench.report(Reading.of("greatest speed", fastest, "m/s").under(2 * wind));
            bench.report(Reading.percent("yarn stretch", sheet.peakYarnStrain()).under(5));
        });
    }
}
