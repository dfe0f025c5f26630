package org.muslin.validation;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.muslin.ClothObject;
import org.muslin.material.Fabric;
import org.muslin.material.Library;
import org.muslin.scene.Cloth;
import org.muslin.scene.Damping;
import org.muslin.scene.Load;
import org.muslin.scene.Pin;
import org.muslin.scene.Scene;

/** Each fabric of the library goes through the lab's tests again, on an irregular mesh, and must give its values back. */
final class Swatches {
    private static final double PERCENT = 3;
    /** The overhang droops by 47 degrees, near the 41.5 of the standard test. Its neighbours give the law's slope. */
    private static final List<Cantilever> ELASTICA = Cantilever.TABLE.subList(2, 5);

    private static final double PULLED_LENGTH = 0.2;
    private static final double PULLED_WIDTH = 0.025;
    /** Small enough that a weave's turning yarns leave the bias stiffness as it is. */
    private static final double STRAIN = 0.002;

    private Swatches() {}

    static List<Case> cases() {
        return Library.entries().stream()
                .flatMap(entry -> entry.material() instanceof Fabric fabric
                        ? Stream.of(new Case(
                                "swatch/" + entry.name(),
                                entry.name().equals("polyester"),
                                bench -> test(bench, fabric)))
                        : Stream.<Case>empty())
                .toList();
    }

    private static void test(Bench bench, Fabric fabric) {
        Fabric.Yarns stretch = fabric.stretch();
        overhang(bench, "warp", fabric, 0, fabric.bendingLengths().warp());
        overhang(bench, "weft", fabric, 90, fabric.bendingLengths().weft());
        pull(bench, "warp", fabric, 0, stretch.warp());
        pull(bench, "weft", fabric, 90, stretch.weft());
        pull(bench, "bias", fabric, 45, 4 / (1 / stretch.warp() + 1 / stretch.weft() + 1 / fabric.shear()));
    }

    private static Cloth strip(Lattice lattice, double length, double width, Fabric fabric, double angle) {
        return Cloth.of(Bench.SHEET, lattice.rectangle(length, width))
                .material(fabric)
                .warpAngle(angle)
                .pin(Pin.of(lattice.column(0)).clamp(true));
    }

    private static double atRest(Bench bench, Scene scene, double seconds, Function<Deformed, Double> gauge) {
        return bench.measure(scene, simulation -> {
            simulation.advance(seconds);
            ClothObject sheet = simulation.cloth(Bench.SHEET);
            return gauge.apply(new Deformed(sheet.mesh(), sheet.positions()));
        });
    }

    private static void overhang(Bench bench, String along, Fabric fabric, double angle, double expected) {
        Cantilever aim = ELASTICA.get(1);
        double length = expected * Math.cbrt(aim.weight());
        double pace = Math.sqrt(Bench.GRAVITY / length);
        Cloth strip = strip(new Lattice(Lattice.Pattern.IRREGULAR, 16, 8), length, length / 2, fabric, angle)
                .damping(new Damping(2 * pace));
        double slope = atRest(bench, Scene.empty().add(strip), 15 / pace, shape -> {
            Vector3d tip = shape.across(length / 2);
            return -tip.z / (tip.x + length / 2);
        });
        Cantilever beside = ELASTICA.get(slope < aim.slope() ? 0 : 2);
        double power = Math.log(beside.weight() / aim.weight()) / Math.log(beside.slope() / aim.slope());
        double found = length / Math.cbrt(aim.weight() * Math.pow(slope / aim.slope(), power));
        bench.report(Reading.millimetres("bending length, " + along, found).withinPercent(PERCENT, 1000 * expected));
    }

    private static void pull(Bench bench, String along, Fabric fabric, double angle, double expected) {
        Lattice lattice = new Lattice(Lattice.Pattern.IRREGULAR, 32, 4);
        double tension = STRAIN * expected;
        Cloth strip = strip(lattice, PULLED_LENGTH, PULLED_WIDTH, fabric, angle)
                .damping(new Damping(20))
                .load(Load.force(lattice.column(32), tension * PULLED_WIDTH, 0, 0)
                        .ramp(0.2));
        double gauge = PULLED_LENGTH / 4;
        double strain = atRest(
                bench,
                Scene.empty().gravity(0, 0, 0).add(strip),
                0.8,
                shape -> shape.across(gauge).distance(shape.across(-gauge)) / (2 * gauge) - 1);
        bench.report(Reading.of("stretch, " + along, tension / strain, "N/m").withinPercent(PERCENT, expected));
    }
}
