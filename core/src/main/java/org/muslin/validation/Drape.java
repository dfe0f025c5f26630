package org.muslin.validation;

import java.util.ArrayList;
import java.util.List;
import org.muslin.ClothObject;
import org.muslin.material.Fabric;
import org.muslin.material.Material;
import org.muslin.scene.Cloth;
import org.muslin.scene.Damping;
import org.muslin.scene.Scene;
import org.muslin.scene.Solver;
import org.muslin.validation.Lattice.Pattern;

/** Cusick's drape test, against Petrak, Mahnic Naglic, Rogale and Gersak 2021 (Materials 14:6259). */
final class Drape {
    /** A fabric from its lab values alone, and its measured drape coefficient. */
    private record Sample(String name, Fabric fabric, double measured) {}

    private static final List<Sample> SAMPLES = List.of(
            new Sample("polyester-twill", fabric(135.2, 0.405, 8915, 2515, 23, 4.5, 1.9), 0.222),
            new Sample("stretch-twill", fabric(286.1, 0.90, 824, 838, 27, 7.7, 6.3), 0.285),
            new Sample("wool-plain", fabric(161.8, 0.439, 7005, 2001, 33, 7.6, 3.9), 0.319),
            new Sample("wool-blend-twill", fabric(178.7, 0.539, 2001, 1662, 24, 5.7, 5.3), 0.348),
            new Sample("polyester-elastane", fabric(178.1, 0.51, 3065, 2884, 38, 11.9, 9.8), 0.442),
            new Sample("polyester-viscose", fabric(366.8, 2.42, 6538, 3502, 67, 94.3, 23.4), 0.647));

    private static final Plot PLOT =
            new Plot("drape", "Drape coefficients of six fabrics", "Measured", "Simulated", false);

    private static final double CELL = 0.008;
    private static final double FINE_CELL = 0.005;
    /** Per second. It stands for the air and the hand that lowers the specimen. */
    private static final Damping DAMPING = new Damping(5);
    /** In s. Folds wander and snap through for some seconds before they settle. */
    private static final int LONGEST = 20;
    /** In percent: what another engine documents for its adaptive start. */
    private static final double YARN_STRAIN = 0.36;

    private record Hang(double coefficient, double yarnStrain, double worstTriangle, double speed) {}

    private Drape() {}

    /** In g/m2, mm, N/m and uN m. */
    private static Fabric fabric(
            double grams, double mm, double warp, double weft, double shear, double warpBend, double weftBend) {
        return Material.fabric(
                mm / 1e3,
                grams / 1e3,
                new Fabric.Yarns(warp, weft),
                shear,
                new Fabric.Yarns(warpBend / 1e6, weftBend / 1e6));
    }

    static List<Case> cases() {
        List<Case> cases = new ArrayList<>();
        for (Sample sample : SAMPLES) {
            boolean quick = sample.name.equals("wool-blend-twill");
            cases.add(new Case("drape/" + sample.name, quick, bench -> compare(bench, sample)));
        }
        cases.add(new Case("drape/mean", false, Drape::mean));
        return cases;
    }

    private static void compare(Bench bench, Sample sample) {
        Hang hang = hang(bench, sample, Pattern.IRREGULAR, CELL, Solver.converged());
        bench.report(Reading.of("drape coefficient", hang.coefficient, "").within(0.12, sample.measured));
        bench.report(Reading.percent("yarn stretch", hang.yarnStrain).under(YARN_STRAIN));
        bench.report(Reading.percent("in the worst triangle", hang.worstTriangle));
        bench.report(Reading.of("speed at the end", 1000 * hang.speed, "mm/s").under(1));
        bench.plot(PLOT, "irregular, 8 mm", sample.measured, hang.coefficient);
        bench.plotReference(PLOT, "measured", sample.measured, sample.measured);
        if (bench.sized(0, 1) == 0) return;

        double grid = hang(bench, sample, Pattern.REGULAR, CELL, Solver.converged()).coefficient;
        double fine = hang(bench, sample, Pattern.IRREGULAR, FINE_CELL, Solver.converged()).coefficient;
        bench.report(Reading.of("on a grid", grid, "").within(0.05, hang.coefficient));
        bench.report(Reading.of("with 5 mm cells", fine, "").within(0.05, hang.coefficient));
        bench.plot(PLOT, "grid, 8 mm", sample.measured, grid);
        bench.plot(PLOT, "irregular, 5 mm", sample.measured, fine);

        Hang plain = hang(bench, sample, Pattern.IRREGULAR, CELL, Baseline.solver(40, Solver.Start.ADAPTIVE));
        bench.report(Reading.of("40 adaptive: coefficient", plain.coefficient, ""));
        bench.report(Reading.percent("40 adaptive: yarn stretch", plain.yarnStrain));
    }

    private static void mean(Bench bench) {
        for (Pattern pattern : Pattern.values()) {
            double error = SAMPLES.stream()
                    .mapToDouble(
                            s -> Math.abs(hang(bench, s, pattern, CELL, Solver.converged()).coefficient - s.measured))
                    .average()
                    .orElseThrow();
            bench.report(Reading.of("mean error, " + pattern.word(), error, "").under(0.07));
        }
    }

    /** Lets go of the flat specimen, and waits until it has been at rest for half a second; the baseline gets 1.5 s. */
    private static Hang hang(Bench bench, Sample sample, Pattern pattern, double cell, Solver solver) {
        DrapeSpecimen specimen = new DrapeSpecimen(pattern, cell);
        Cloth cloth = Cloth.of(Bench.SHEET, specimen.mesh)
                .material(sample.fabric)
                .damping(DAMPING)
                .pin(specimen.clamp());
        double longest = solver instanceof Solver.Converged ? LONGEST : 1.5;
        return bench.measure(Scene.empty().solver(solver).add(cloth), simulation -> {
            ClothObject sheet = simulation.cloth(Bench.SHEET);
            for (double moved = 0; simulation.time() < Math.min(moved + 0.5, longest); simulation.step()) {
                if (!sheet.atRest()) moved = simulation.time();
            }
            double[] xyz = sheet.positions();
            return new Hang(
                    specimen.coefficient(xyz), specimen.yarnStretch(xyz), sheet.peakYarnStrain(), sheet.maxSpeed());
        });
    }
}
