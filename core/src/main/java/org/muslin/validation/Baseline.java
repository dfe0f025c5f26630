package org.muslin.validation;

import static org.muslin.scene.Solver.Start.ADAPTIVE;
import static org.muslin.scene.Solver.Start.INERTIAL;

import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.muslin.material.Material;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Scene;
import org.muslin.scene.Solver;

/**
 * Plain VBD at the settings that another engine, alloy, documents for its CPU path, beside the failures that it
 * documents and Muslin's default on the same rig. What it leaves unsaid is the same in every row: the {@link Rig} as it
 * is, Muslin's default friction, and no internal damping.
 */
final class Baseline {
    private static final double STEP = 1.25e-3;

    /** A frame is then a whole number of steps. */
    private static final double FRAME_RATE = 50;

    private static final Mesh LARGE = Mesh.grid(0.2, 0.1, 20, 10);
    private static final Mesh SMALL = Mesh.grid(0.08, 0.03, 20, 10);

    /** A quantity, and how it is set beside the documented figure. */
    private record Figure(BiFunction<Rig, Rig.Outcome, Reading> read, UnaryOperator<Reading> compare) {}

    private Baseline() {}

    static List<Case> cases() {
        Rig cardboard = Rig.of(LARGE, Material.named("cardboard").damping(0));
        Rig pet = Rig.of(LARGE, Rig.PET.damping(0));
        Rig smallPet = Rig.of(SMALL, Rig.PET.damping(0));
        Rig smallPolycarbonate = Rig.of(SMALL, Material.named("polycarbonate").damping(0));
        Figure rests = new Figure(Baseline::speed, speed -> speed.like("rests", speed.under(0.001)));
        Figure moves = new Figure(Baseline::speed, speed -> speed.like("not at rest", speed.over(0.001)));
        Figure walks = new Figure(Baseline::walk, walk -> walk.like("walks", walk.over(0.5)));
        Figure sags = figure(Baseline::midSpan, 18);
        return List.of(
                row(
                        "cardboard",
                        cardboard,
                        40,
                        INERTIAL,
                        rests,
                        figure(Baseline::centroid, 2.6),
                        figure(Baseline::lowest, 12)),
                row("cardboard", cardboard, 40, ADAPTIVE, figure(Baseline::speed, 0.45), walks),
                row("pet", pet, 40, INERTIAL, figure(Baseline::centroid, 17), moves),
                row("pet", pet, 40, ADAPTIVE, figure(Baseline::highest, 28), moves),
                row("pet-400", pet, 400, INERTIAL, figure(Baseline::centroid, 8.5), figure(Baseline::speed, 0.013)),
                row("pet-400", pet, 400, ADAPTIVE, figure(Baseline::speed, 0.37), figure(Baseline::walk, 6)),
                row("small-pet", smallPet, 40, INERTIAL, sags),
                row("small-pet", smallPet, 40, ADAPTIVE, sags),
                row("small-polycarbonate", smallPolycarbonate, 40, INERTIAL, sags),
                row("small-polycarbonate", smallPolycarbonate, 40, ADAPTIVE, sags),
                new Case("baseline/flagged-at-once", true, bench -> flaggedAtOnce(bench, pet)),
                new Case("speed/documented-mesh", false, bench -> race(bench, LARGE)),
                new Case("speed/5-mm-mesh", false, bench -> race(bench, Mesh.grid(0.2, 0.1, 0.005))));
    }

    private static Case row(String sheet, Rig rig, int iterations, Solver.Start start, Figure... figures) {
        String name = "baseline/" + sheet + "/" + word(start);
        return new Case(name, false, bench -> {
            Rig.Outcome plain = bench.measure(plain(rig, iterations, start), rig::play);
            Rig.Outcome converged = bench.measure(rig.scene(), rig::play);
            for (Figure figure : figures) {
                bench.report(figure.compare.apply(figure.read.apply(rig, plain)));
                Reading usual = figure.read.apply(rig, converged);
                bench.report(Reading.of(usual.quantity() + ", default solver", usual.value(), usual.unit()));
            }
            bench.report(Reading.of("baseline's health problems", plain.problems(), "")
                    .over(0));
        });
    }

    private static void flaggedAtOnce(Bench bench, Rig rig) {
        for (Solver.Start start : Solver.Start.values()) {
            bench.run(plain(rig, 40, start), simulation -> {
                simulation.advance(0.1);
                int problems = simulation.health().problems().size();
                bench.report(Reading.of("problems by 0.1 s, " + word(start), problems, "")
                        .over(0));
            });
        }
    }

    private static String word(Solver.Start start) {
        return start.name().toLowerCase(Locale.ROOT);
    }

    private static Scene plain(Rig rig, int iterations, Solver.Start start) {
        return rig.scene().frameRate(FRAME_RATE).solver(solver(iterations, start));
    }

    /** The other engine's documented settings. */
    static Solver solver(int iterations, Solver.Start start) {
        return Solver.fixedCount(iterations, STEP).chebyshev(0.9).start(start).block(Solver.Block.ISOTROPIC);
    }

    private static void race(Bench bench, Mesh mesh) {
        double converged = seconds(bench, Rig.of(mesh, Rig.PET).scene(), 3 * Rig.DURATION);
        double plain = seconds(bench, plain(Rig.of(mesh, Rig.PET.damping(0)), 40, INERTIAL), Rig.DURATION / 3);
        bench.report(Reading.of("default solver", converged, "s"));
        bench.report(Reading.of("40 iterations", plain, "s"));
        bench.report(Reading.of("ratio", converged / plain, "").under(1.0 / 3));
    }

    /** The wall time of a run, after so many simulated seconds of warming up on the same scene. */
    private static double seconds(Bench bench, Scene scene, double warmUp) {
        return bench.measure(scene, simulation -> {
            for (double left = warmUp; left > 0; left -= Rig.DURATION) {
                simulation.advance(Math.min(left, Rig.DURATION));
                simulation.reset();
            }
            long start = System.nanoTime();
            simulation.advance(Rig.DURATION);
            return (System.nanoTime() - start) / 1e9;
        });
    }

    private static Figure figure(BiFunction<Rig, Rig.Outcome, Reading> read, double documented) {
        return new Figure(read, reading -> reading.like(documented));
    }

    private static Reading centroid(Rig rig, Rig.Outcome end) {
        return Reading.millimetres("centroid low", rig.seat() - end.centroid());
    }

    private static Reading lowest(Rig rig, Rig.Outcome end) {
        return Reading.millimetres("lowest point low", rig.seat() - end.lowest());
    }

    private static Reading midSpan(Rig rig, Rig.Outcome end) {
        return Reading.millimetres("mid-span low", rig.seat() - end.shape().height(0));
    }

    private static Reading highest(Rig rig, Rig.Outcome end) {
        return Reading.millimetres("climb", end.highest() - rig.seat());
    }

    private static Reading speed(Rig rig, Rig.Outcome end) {
        return Reading.of("speed at 3 s", end.speed(), "m/s");
    }

    private static Reading walk(Rig rig, Rig.Outcome end) {
        return Reading.millimetres("walk", end.walk());
    }
}
