package org.muslin.validation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.muslin.ClothObject;
import org.muslin.Simulation;
import org.muslin.material.Material;
import org.muslin.mesh.Bounds;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Body;
import org.muslin.scene.Cloth;
import org.muslin.scene.Pin;
import org.muslin.scene.Scene;

/** Scenes without a driver gain no energy, and what is dropped rebounds no faster than it arrived. */
final class Energy {
    private static final Plot PLOT = new Plot(
            "energy", "Undriven sheets without damping", "Time (s)", "Change in energy (% of that in play)", false);

    /** In percent of the energy in play: room for rounding and for the solver's tolerance. */
    private static final double OVER_START = 0.1;

    /** Likewise. A two-step integrator's energy ripples as it decays. */
    private static final double OVER_EARLIER = 1;

    /** Frames a second that resolve an impact. They also shorten the steps, so drops run at the usual rate as well. */
    private static final double FINE_RATE = 1000;

    private static final double HEIGHT = 0.1;
    private static final double DROP_SECONDS = 0.4;

    /**
     * The energy at each frame, as a share of that in play and counted from the start, and the centroid's greatest
     * speeds down and up.
     */
    private record History(List<Double> energy, double arrival, double rebound) {}

    private Energy() {}

    static List<Case> cases() {
        List<Case> cases = new ArrayList<>();
        Lattice lattice = new Lattice(Lattice.Pattern.IRREGULAR, 16, 8);
        Cloth sheet = Cloth.of(Bench.SHEET, lattice.rectangle(0.2, 0.1));
        Pin hinge = Pin.vertices(lattice.vertex(0, 0), lattice.vertex(0, lattice.across()));
        Pin clamp = Pin.of(lattice.column(0)).clamp(true);
        Scene weightless = Scene.empty().gravity(0, 0, 0);
        for (String name : List.of("cotton", "pet", "steel")) {
            Cloth undamped = sheet.material(Material.named(name).damping(0));
            cases.add(undriven(
                    "swing/" + name, name.equals("cotton"), Scene.empty().add(undamped.pin(hinge))));
            cases.add(undriven(
                    "spin/" + name,
                    name.equals("steel"),
                    weightless.add(undamped.pin(hinge).velocity(0, 0, 1))));
            cases.add(undriven(
                    "vibration/" + name,
                    name.equals("pet"),
                    weightless.add(undamped.pin(clamp).velocity(0, 0, 0.2))));
        }
        for (String name : List.of("cotton", "pet", "steel")) {
            Material material = Material.named(name);
            Cloth tilted = sheet.material(material).rotation(10, 25, 0);
            Cloth shell = Cloth.of(Bench.SHEET, FreeFall.shell(15)).material(material.damping(0));
            Rig rods = Rig.of(Mesh.grid(0.2, 0.1, 0.01), material.damping(0)).drop(HEIGHT);
            cases.add(drop(name + "/flat", name.equals("steel"), overFloor(sheet.material(material))));
            cases.add(drop(name + "/tilted", name.equals("cotton"), overFloor(tilted)));
            cases.add(drop(name + "/undamped-shell", false, overFloor(shell)));
            cases.add(drop(name + "/undamped-on-rods", name.equals("pet"), rods.scene()));
        }
        return cases;
    }

    private static Case undriven(String name, boolean quick, Scene scene) {
        return new Case("energy/" + name, quick, bench -> {
            History history = bench.measure(scene, simulation -> follow(simulation, bench.sized(1, 2)));
            reportGain(bench, "", history);
            for (int frame = 0; frame < history.energy.size(); frame++) {
                bench.plot(PLOT, name, frame / scene.frameRate(), 100 * history.energy.get(frame));
            }
        });
    }

    private static Case drop(String name, boolean quick, Scene scene) {
        return new Case("drop/" + name, quick, bench -> {
            History fine = bench.measure(scene.frameRate(FINE_RATE), simulation -> follow(simulation, DROP_SECONDS));
            History usual = bench.measure(scene, simulation -> follow(simulation, DROP_SECONDS));
            bench.report(Reading.of("rebound", usual.rebound, "m/s").under(fine.arrival));
            reportGain(bench, "", usual);
            bench.report(Reading.of("rebound, 1 kHz", fine.rebound, "m/s").under(fine.arrival));
            reportGain(bench, ", 1 kHz", fine);
        });
    }

    private static Scene overFloor(Cloth cloth) {
        double lowest = Bounds.of(cloth.startPositions()).min().z();
        return Scene.empty().add(cloth).add(Body.plane("floor").position(0, 0, lowest - HEIGHT));
    }

    /** The energy in play is the kinetic energy at the start, plus the most that gravity ever releases. */
    private static History follow(Simulation simulation, double seconds) {
        ClothObject sheet = simulation.cloth(Bench.SHEET);
        double start = simulation.energy();
        double top = sheet.centroid().z();
        double[] energy =
                new double[1 + (int) Math.round(seconds * simulation.scene().frameRate())];
        double fall = 0;
        double arrival = 0;
        double rebound = 0;
        for (int frame = 1; frame < energy.length; frame++) {
            simulation.step();
            energy[frame] = simulation.energy() - start;
            fall = Math.max(fall, top - sheet.centroid().z());
            rebound = Math.max(rebound, sheet.velocity().z());
            // Only the first descent counts, or a faster second one would excuse the rebound that caused it.
            arrival =
                    rebound > 0 ? arrival : Math.max(arrival, -sheet.velocity().z());
        }
        double inPlay = start + sheet.mass() * simulation.scene().gravity().length() * fall;
        return new History(
                Arrays.stream(energy).mapToObj(joules -> joules / inPlay).toList(), arrival, rebound);
    }

    private static void reportGain(Bench bench, String suffix, History history) {
        double highest = 0;
        double lowest = 0;
        double rise = 0;
        for (double energy : history.energy) {
            highest = Math.max(highest, energy);
            lowest = Math.min(lowest, energy);
            rise = Math.max(rise, energy - lowest);
        }
        bench.report(Reading.percent("gain on the start" + suffix, highest).under(OVER_START));
        bench.report(Reading.percent("gain on any frame" + suffix, rise).under(OVER_EARLIER));
    }
}
