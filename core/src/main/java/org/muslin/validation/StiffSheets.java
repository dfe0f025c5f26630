package org.muslin.validation;

import static org.muslin.validation.Reading.millimetres;

import java.util.List;
import org.muslin.material.Material;
import org.muslin.mesh.Mesh;

/** Stiff sheets on the {@link Rig}, against plate theory with one-sided supports. References are in mm. */
final class StiffSheets {
    private static final Plot PROFILE = new Plot(
            "rig", "0.5 mm sheets at rest on two rods", "x (mm)", "Height from that over the rods (mm)", false);

    private static final double PERCENT = 5;
    private static final double PET_DROOP = 0.349;
    private static final int PROFILE_STEPS = 20;

    /** Heights in m, from the sheet's mean height over the supports. */
    private record Settled(Rig rig, Rig.Outcome outcome, double datum) {
        double height(double x) {
            return outcome.shape().height(x) - datum;
        }

        Reading ends() {
            return millimetres("ends down", -height(rig.length() / 2));
        }

        Reading middle() {
            return millimetres("middle up", height(0));
        }
    }

    private StiffSheets() {}

    static List<Case> cases(Size size) {
        // The middle's small rise is within 5 % only with about 20 cells across, so the table's rows keep them.
        Mesh grid = Mesh.grid(0.2, 0.1, 0.005);
        Mesh small = Mesh.grid(0.08, 0.03, 0.002);
        int across = size == Size.QUICK ? 8 : 20;
        Mesh regular = Mesh.grid(0.2, 0.1, 41, across + 1);
        Rig pet = Rig.of(regular, Rig.PET);
        // With 42 cells, each support is half way between two rows of vertices.
        Mesh staggered = Mesh.grid(0.2, 0.1, 43, across + 1);
        Mesh irregular = new Lattice(Lattice.Pattern.IRREGULAR, 42, across).rectangle(0.2, 0.1);
        return List.of(
                tabled("pet", true, Rig.of(grid, Rig.PET), PET_DROOP, 0.050, 0.059),
                variant("thin-supports", true, pet.radius(0.005)),
                variant("between-rows", true, Rig.of(staggered, Rig.PET)),
                variant("irregular", true, Rig.of(irregular, Rig.PET)),
                new Case("rig/high-drop", true, bench -> highDrop(bench, pet.drop(0.1))),
                new Case(
                        "rig/cardboard", true, bench -> cardboard(bench, Rig.of(regular, Material.named("cardboard")))),
                new Case("rig/small-pet", true, bench -> small(bench, Rig.of(small, Rig.PET))),
                tabled("nylon", false, Rig.of(grid, Material.named("nylon")), 0.301, 0.043, 0.051),
                tabled("polypropylene", false, Rig.of(grid, Material.named("polypropylene")), 0.463, 0.066, 0.078),
                tabled("polycarbonate", false, Rig.of(grid, Material.named("polycarbonate")), 0.424, 0.06, 0.072),
                tabled("steel", true, Rig.of(grid, Material.named("steel")), 0.0301, 0.0042, 0.0051));
    }

    private static Case tabled(String name, boolean quick, Rig rig, double ends, double middle, double centroid) {
        return new Case("rig/" + name, quick, bench -> {
            Settled sheet = settle(bench, rig);
            bench.report(sheet.ends().withinPercent(PERCENT, ends));
            bench.report(sheet.middle().withinPercent(PERCENT, middle));
            bench.report(millimetres("centroid down", sheet.datum - sheet.outcome.centroid())
                    .withinPercent(PERCENT, centroid));
            staysPut(bench, sheet);
            for (int i = 0; i <= PROFILE_STEPS; i++) {
                double x = rig.length() / 2 * i / PROFILE_STEPS;
                bench.plot(PROFILE, name, 1000 * x, 1000 * sheet.height(x));
            }
            bench.plotReference(PROFILE, "plate theory", 0, middle);
            bench.plotReference(PROFILE, "plate theory", 1000 * rig.length() / 2, -ends);
        });
    }

    private static Case variant(String name, boolean quick, Rig rig) {
        return new Case("rig/" + name, quick, bench -> {
            Settled sheet = settle(bench, rig);
            bench.report(sheet.ends().withinPercent(PERCENT, PET_DROOP));
            bench.report(sheet.middle().over(0));
            staysPut(bench, sheet);
        });
    }

    private static void highDrop(Bench bench, Rig rig) {
        Settled sheet = settle(bench, rig);
        rests(bench, sheet);
        bench.report(sheet.ends());
        bench.report(millimetres("walk", sheet.outcome.walk()));
    }

    private static void cardboard(Bench bench, Rig rig) {
        Settled sheet = settle(bench, rig);
        bench.report(millimetres("lowest point down", sheet.datum - sheet.outcome.lowest())
                .under(0.1));
        staysPut(bench, sheet);
    }

    private static void small(Bench bench, Rig rig) {
        Settled sheet = settle(bench, rig);
        bench.report(sheet.ends().withinPercent(PERCENT, 0.0091));
        bench.report(sheet.middle().withinPercent(PERCENT, 0.0013));
        staysPut(bench, sheet);
    }

    private static Settled settle(Bench bench, Rig rig) {
        Rig.Outcome outcome = bench.measure(rig.scene(), rig::play);
        return new Settled(rig, outcome, outcome.shape().height(rig.length() / 4));
    }

    private static void rests(Bench bench, Settled sheet) {
        bench.report(millimetres("height over supports", sheet.datum).within(0.1, 1000 * sheet.rig.seat()));
        bench.report(
                Reading.of("speed at 3 s", 1000 * sheet.outcome.speed(), "mm/s").under(1));
    }

    private static void staysPut(Bench bench, Settled sheet) {
        rests(bench, sheet);
        bench.report(millimetres("walk", sheet.outcome.walk()).under(0.5));
    }
}
