package org.muslin.validation;

import java.util.List;
import java.util.function.Function;
import org.joml.Vector3d;
import org.muslin.file.Scenes;
import org.muslin.input.Words;
import org.muslin.mesh.Solids;
import org.muslin.scene.Body;
import org.muslin.scene.Contact;
import org.muslin.scene.Scene;
import org.muslin.scene.Spring;
import org.muslin.scene.Strand;

/** Soft contact, springs and strands against the damped oscillator. */
final class Bounces {
    private static final double MASS = 2;
    private static final double DEPTH = 0.01;
    private static final double STIFFNESS = MASS * Bench.GRAVITY / DEPTH;
    private static final double FREQUENCY = Math.sqrt(STIFFNESS / MASS);
    private static final double[] RATIOS = {0.1, 1, 5};

    /** In m: small enough that the box's damper never has to pull. */
    private static final double NUDGE = 0.002;

    /** It has settled once it stays within this share of its first offset. */
    private static final double SETTLED = 0.02;

    private static final Plot CURVES =
            new Plot("oscillator", "A 2 kg mass on a spring of 1962 N/m", "time (s)", "offset / amplitude", false);

    private Bounces() {}

    static List<Case> cases() {
        return List.of(
                new Case("soft/box", true, bench -> rests(bench, Body.box("body", 0.1, 0.1, 0.1))),
                new Case("soft/sphere", true, bench -> rests(bench, Body.sphere("body", 0.05))),
                new Case("soft/cylinder", true, bench -> rests(bench, Body.cylinder("body", 0.03, 0.1))),
                new Case("soft/mesh", true, bench -> rests(bench, Body.mesh("body", Solids.box(new Vector3d(0.1))))),
                new Case("oscillator/spring", true, bench -> oscillates(bench, Bounces::onSpring, true)),
                new Case("oscillator/contact", true, bench -> oscillates(bench, Bounces::inContact, false)),
                new Case("oscillator/hair", true, Bounces::hair));
    }

    private static void rests(Bench bench, Body body) {
        Scene scene = Scene.empty()
                .contact(Contact.DEFAULT.maxPenetration(DEPTH))
                .add(Body.plane("floor"))
                .add(body.mass(MASS).position(0, 0, 0.05));
        bench.run(scene, simulation -> {
            simulation.advance(1);
            double depth = 0.05 - simulation.body("body").centroid().z();
            bench.report(Reading.millimetres("depth", depth).withinPercent(2, 1000 * DEPTH));
            int said = (int) simulation.check().derived().stream()
                    .filter(line -> line.contains("stiffness of 1962 N/m"))
                    .count();
            bench.report(
                    Reading.of("lines of the check with 1962 N/m", said, "").exactly(1));
        });
    }

    /** Both of these rest at z = 0, and start above it. */
    private static Scene onSpring(double ratio) {
        Spring spring = Spring.between(Spring.End.object("body"), Spring.End.point(0, 0, 1), STIFFNESS);
        return Scene.empty()
                .add(Body.sphere("body", 0.05).mass(MASS).position(0, 0, NUDGE))
                .add(spring.damping(2 * ratio * Math.sqrt(STIFFNESS * MASS)).length(1 - DEPTH));
    }

    private static Scene inContact(double ratio) {
        return Scene.empty()
                .contact(Contact.DEFAULT.maxPenetration(DEPTH).dampingRatio(ratio))
                .add(Body.plane("floor").position(0, 0, DEPTH - 0.05))
                .add(Body.box("body", 0.1, 0.1, 0.1).mass(MASS).position(0, 0, NUDGE));
    }

    /** The offset of a mass released from rest at 1. */
    static double released(double ratio, double phase) {
        if (ratio == 1) return (1 + phase) * Math.exp(-phase);
        double root = Math.sqrt(Math.abs(1 - ratio * ratio));
        return Math.exp(-ratio * phase)
                * (ratio < 1
                        ? Math.cos(root * phase) + ratio / root * Math.sin(root * phase)
                        : Math.cosh(root * phase) + ratio / root * Math.sinh(root * phase));
    }

    private static void oscillates(Bench bench, Function<Double, Scene> scenes, boolean plotted) {
        double[] settling = new double[RATIOS.length];
        for (int r = 0; r < RATIOS.length; r++) {
            double ratio = RATIOS[r];
            String series = "ratio " + Words.number(ratio);
            settling[r] = bench.measure(scenes.apply(ratio), simulation -> {
                double worst = 0;
                double unsettled = 0;
                for (; simulation.time() < 2; simulation.step()) {
                    double offset = simulation.body("body").centroid().z() / NUDGE;
                    double exact = released(ratio, FREQUENCY * simulation.time());
                    worst = Math.max(worst, Math.abs(offset - exact));
                    if (Math.abs(offset) > SETTLED) unsettled = simulation.time();
                    if (!plotted || simulation.time() > 1) continue;
                    bench.plot(CURVES, series, simulation.time(), offset);
                    bench.plotReference(CURVES, "theory", simulation.time(), exact);
                }
                bench.report(Reading.percent("worst error, " + series, worst).under(2));
                return unsettled;
            });
        }
        reportSettling(bench, settling);
    }

    private static void reportSettling(Bench bench, double[] times) {
        bench.report(Reading.of("settling time, ratio 1", times[1], "s").under(Math.min(times[0], times[2])));
    }

    /** A hanging strand's tip sinks by half its weight over its stiffness. */
    private static void hair(Bench bench) {
        Scene scene = Scenes.load("hair");
        Strand strand = scene.strands().get(0);
        double sag = strand.mass() * Bench.GRAVITY / (2 * strand.stiffness());
        List<String> tips = List.of("under", "critical", "over");
        bench.run(scene, simulation -> {
            double[] deepest = new double[tips.size()];
            double[] settling = new double[tips.size()];
            for (; simulation.time() < 3; simulation.step()) {
                for (int i = 0; i < tips.size(); i++) {
                    double share = -simulation.probe(tips.get(i)).displacement().z() / sag;
                    deepest[i] = Math.max(deepest[i], share);
                    if (Math.abs(share - 1) > SETTLED) settling[i] = simulation.time();
                }
            }
            bench.report(Reading.percent("overshoot, ratio 0.1", deepest[0] - 1).over(50));
            bench.report(Reading.percent("deepest, ratio 1", deepest[1]).within(0.5, 100));
            bench.report(Reading.percent("deepest, ratio 5", deepest[2]).under(100));
            reportSettling(bench, settling);
        });
    }
}
