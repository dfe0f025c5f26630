package org.muslin.validation;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.muslin.ClothObject;
import org.muslin.scene.Scene;
import org.muslin.validation.Lattice.Pattern;
import org.muslin.validation.Structure.Gauge;
import org.muslin.validation.Structure.Setup;

/** Brings each {@link Structure} to rest by damped dynamics, on each kind of mesh, in each place and as it is refined. */
final class Statics {
    private static final Plot REFINEMENT =
            new Plot("refinement", "Error as the mesh is refined", "Cells along the sheet", "Error (%)", true);

    private static final double PERCENT = 3;

    /** The share of a run, at its end, in which the sheet must be still. */
    private static final double WATCH = 0.2;

    /** In percent of the largest displacement: too little to matter beside the tolerance. */
    private static final double STILL = 0.1;

    /** These are quick on an irregular mesh that is tilted and far away, which is the hardest variant. */
    private static final Set<String> QUICK = Set.of(
            "plate/supported",
            "plate/clamped",
            "plate/bridge",
            "cantilever/0.1",
            "cantilever/100",
            "end-shear/100",
            "annulus/25");

    /** The unrest is the late movement as a share of the largest displacement. */
    private record Settled(Deformed shape, double unrest) {}

    private Statics() {}

    static List<Case> cases() {
        List<Case> cases = new ArrayList<>();
        List<Structure> structures = Stream.of(
                        List.of(SquarePlate.values()), Cantilever.TABLE, EndShear.TABLE, SlitAnnulus.TABLE)
                .<Structure>flatMap(List::stream)
                .toList();
        for (Structure structure : structures) {
            for (Pattern pattern : Pattern.values()) {
                String name = structure.path() + "/" + pattern.word();
                boolean quick = pattern == Pattern.IRREGULAR && QUICK.contains(structure.path());
                cases.add(new Case(name, false, bench -> solve(bench, structure, pattern, Placement.LEVEL)));
                cases.add(new Case(
                        name + "-tilted-far",
                        quick,
                        bench -> solve(bench, structure, pattern, Placement.TILTED_AND_FAR)));
            }
        }
        for (Pattern pattern : Pattern.values()) {
            for (SquarePlate plate : SquarePlate.values()) {
                cases.add(refinement(plate, pattern, plate == SquarePlate.SUPPORTED, 6));
            }
            cases.add(refinement(Cantilever.TABLE.get(5), pattern, false, 10));
            cases.add(refinement(EndShear.TABLE.get(2), pattern, false, 10));
            // Coarser rings are too soft in bending and too stiff in stretch, and the two errors can cancel.
            cases.add(refinement(SlitAnnulus.TABLE.get(2), pattern, false, 60));
        }
        return cases;
    }

    private static void solve(Bench bench, Structure structure, Pattern pattern, Placement placement) {
        Setup setup = structure.build(pattern, structure.cells(bench), placement);
        Settled settled = settle(bench, setup, placement);
        for (Gauge gauge : setup.gauges()) {
            double value = gauge.read().applyAsDouble(settled.shape);
            bench.report(Reading.of(gauge.quantity(), value, gauge.unit()).withinPercent(PERCENT, gauge.reference()));
            if (placement.equals(Placement.TILTED_AND_FAR)) {
                structure.plot(bench, pattern.word(), gauge, value);
            }
        }
        reportRest(bench, settled.unrest);
    }

    /** The worst gauge's error must fall each time that the cells are halved, twice over. */
    private static Case refinement(Structure structure, Pattern pattern, boolean quick, int coarsest) {
        String series = structure.path() + "/" + pattern.word();
        return new Case("refine/" + series, quick, bench -> {
            double before = 0;
            double unrest = 0;
            for (int cells = coarsest; cells <= 4 * coarsest; cells *= 2) {
                Setup setup = structure.build(pattern, cells, Placement.LEVEL);
                Settled settled = settle(bench, setup, Placement.LEVEL);
                double worst = 0;
                for (Gauge gauge : setup.gauges()) {
                    worst = Math.max(
                            worst, Math.abs(gauge.read().applyAsDouble(settled.shape) / gauge.reference() - 1));
                }
                Reading error = Reading.percent("error with " + cells + " cells", worst);
                bench.report(cells == coarsest ? error : error.under(before));
                bench.plot(REFINEMENT, series, cells, error.value());
                before = error.value();
                unrest = Math.max(unrest, settled.unrest);
            }
            reportRest(bench, unrest);
        });
    }

    private static Settled settle(Bench bench, Setup setup, Placement placement) {
        Vector3d gravity = placement.turn(setup.gravity());
        Scene scene = Scene.empty().gravity(gravity.x, gravity.y, gravity.z).add(placement.place(setup.cloth()));
        return bench.measure(scene, simulation -> {
            ClothObject sheet = simulation.cloth(Bench.SHEET);
            simulation.advance((1 - WATCH) * setup.seconds());
            double[] earlier = placement.undo(sheet.positions());
            simulation.advance(WATCH * setup.seconds());
            Deformed shape = new Deformed(sheet.mesh(), placement.undo(sheet.positions()));
            return new Settled(
                    shape,
                    shape.movedFrom(earlier) / shape.movedFrom(sheet.mesh().positions()));
        });
    }

    private static void reportRest(Bench bench, double unrest) {
        bench.report(Reading.percent("late movement", unrest).under(STILL));
    }
}
