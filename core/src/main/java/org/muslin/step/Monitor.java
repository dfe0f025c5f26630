package org.muslin.step;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.muslin.backend.Column;
import org.muslin.backend.Tiles;
import org.muslin.backend.Total;
import org.muslin.input.Words;
import org.muslin.model.Model;
import org.muslin.scene.Cloth;
import org.muslin.scene.Solver;
import org.muslin.step.Problem.Kind;

/** Watches every step for signs of a wrong answer. It keeps the first problem of each kind for each object. */
final class Monitor {
    /** Rises in energy, as shares of the most that the cloth has held: one worth preventing, and one worth reporting. */
    private static final double SUSPECT_GAIN = 0.002;

    private static final double UNHEALTHY_GAIN = 0.02;
    /** A rise in one step that keeps motion alive, as a share of it, and the share of the tolerance's that is no motion. */
    private static final double FED = 0.1;

    private static final double STILL = 1e-4;
    /** In skins. At one, the middle of the cloth has reached the body's surface. */
    private static final double UNHEALTHY_DEPTH = 1;

    private final Step step;
    private final Dials dials;
    private final Model model;
    private final Accuracy accuracy;
    private final String cure;
    /** In J: what contacts can store and give back, by letting the cloth sink its thickness. */
    private final double give;

    private final List<Problem> problems = new ArrayList<>();
    private final MechanismWatch bodies;
    private float[] values = new float[0];
    private boolean stopped;
    /** In J: gravity's work, the energy, its kinetic part, its least since anything last drove the scene, and the most held. */
    private double work;

    private double energy;
    private double kinetic;
    private double least;
    private double most;
    /** In J: what the contacts hold, and {@code energy} leaves out. */
    private double pressed;

    long steps;
    long corrections;
    long cycles;

    Monitor(Step step, Accuracy accuracy) {
        this.step = step;
        this.accuracy = accuracy;
        dials = step.dials;
        model = step.model;
        cure = model.scene().solver() instanceof Solver.FixedCount
                ? " Remove the fixed count of iterations, so that the solver converges."
                : " Look for cloth that is squeezed between bodies or torn by its pins, and check the scene's units.";
        for (int v = 0; v < model.freeVertices(); v++) {
            energy += model.mass(v) * model.cloth(v).velocity().lengthSquared() / 2;
        }
        kinetic = energy + step.mechanism.balance.restingKinetic();
        bodies = new MechanismWatch(step.mechanism, problems);
        energy += model.startEnergy() + step.collision.ties.startEnergy();
        energy += step.mechanism.balance.restingKinetic() + step.mechanism.balance.elastic();
        least = energy;
        most = energy;
        double thickest = model.scene().cloths().stream()
                .mapToDouble(c -> c.material().thickness())
                .max()
                .orElse(0);
        give = (accuracy.mass + step.mechanism.balance.mass())
                * model.scene().gravity().length()
                * thickest;
    }

    void keep(Archive state) {
        stopped = state.flag("stopped", stopped);
        work = state.number("work", work);
        energy = state.number("energy", energy);
        kinetic = state.number("kinetic_energy", kinetic);
        least = state.number("least_energy", least);
        most = state.number("most_held", most);
        pressed = state.number("contact_energy", pressed);
        if (state.changed()) least = Double.POSITIVE_INFINITY; // the change itself may add energy
        steps = state.number("steps", steps);
        corrections = state.number("corrections", corrections);
        cycles = state.number("cycles", cycles);
        state.problems("problems", problems);
    }

    /** Something from outside has changed the energy. */
    void disturb() {
        least = Double.POSITIVE_INFINITY;
    }

    List<Problem> problems() {
        return List.copyOf(problems);
    }

    /** Whether a value has overflowed, so that no further step makes sense. */
    boolean stopped() {
        return stopped;
    }

    double energy() {
        return energy + pressed;
    }

    double[] energies() {
        return new double[] {kinetic, energy() + work - kinetic, 0 - work, energy()};
    }

    void countCorrection() {
        corrections++;
        cycles += (long) dials.get(Total.CYCLES);
    }

    private double held() {
        return step.kinetic() + step.elastic();
    }

    /** How far the measured iterate's energy is above the least so far, beyond what the tolerance explains. */
    private double gain() {
        return step.driven() ? 0 : held() - work - step.work() - least - explained();
    }

    /** The kinetic energy of an error of one tolerance a step. */
    private double explained() {
        double speed = accuracy.tolerance / Accuracy.LONGEST_STEP;
        return (accuracy.mass + step.mechanism.balance.mass()) * speed * speed / 2;
    }

    boolean gainsEnergy() {
        return gain() > SUSPECT_GAIN * most;
    }

    /** Whether some of the gain is this step's own, so that solving it further could take that out. */
    boolean gainIsNew() {
        return held() - work - step.work() - energy > gain() / 50;
    }

    /** Whether the measured step has added a fair share of its kinetic energy, though that is not next to nothing. */
    boolean feedsMotion() {
        double rise = held() - work - step.work() - energy;
        return !step.driven() && rise > FED * step.kinetic() && step.kinetic() > STILL * explained();
    }

    /** The gain as a share of one that is unhealthy. */
    double gainedShare() {
        return gain() / (UNHEALTHY_GAIN * most + (step.collision.list().count() > 0 ? give : 0));
    }

    /** Takes the measured iterate as the new state, unless it has overflowed. */
    void commit() {
        stopped = bodies.overflowed(step.end());
        if (stopped) return;
        bodies.inspect(step.end());
        if (!Double.isFinite(held())) {
            stopped = true;
            report(Kind.NON_FINITE, worst(Column.VERTEX_REPORT, 1), "overflowed, and the simulation stopped", cure);
            return;
        }
        boolean gained = gainedShare() > 1;
        if (gained && step.mechanism.balance.kinetic() > step.kinetic() / 2) {
            bodies.gained(gain(), step.end());
        } else if (gained && unreported(Kind.ENERGY_GAIN)) {
            String what = "gained " + Words.number(gain()) + " J from nowhere";
            report(Kind.ENERGY_GAIN, worst(Column.VERTEX_REPORT, 1), what, cure);
        }
        if (dials.get(Total.CROSSED) > 0) penetration(Total.CROSSED, "went through");
        else if (dials.get(Total.SUNK) > UNHEALTHY_DEPTH) penetration(Total.SUNK, "sank into");
        work += step.work();
        energy = held() - work;
        kinetic = step.kinetic();
        pressed = dials.get(Total.CONTACT_ELASTIC);
        // Steps short enough to follow an impact see it pass through the contacts, which give it back.
        least = step.driven() ? energy : Math.min(least, energy());
        most = Math.max(most, held());
        steps++;
        step.commit();
    }

    /** Reports that the last correction solved for was this many tolerances. */
    void unconverged(double error) {
        if (!unreported(Kind.UNCONVERGED) || !Double.isFinite(error)) return;
        String what = "was left with a solver error of " + Words.number(error) + " times the tolerance";
        report(Kind.UNCONVERGED, worst(Column.CORRECTION, 0, 1, 2), what, cure);
    }

    /** Reports that the step gave up accuracy for time. Any energy that it gains is part of that. */
    void cutShort() {
        step.clock.cut();
        disturb();
        if (!unreported(Kind.UNCONVERGED)) return;
        for (Cloth cloth : model.scene().cloths()) {
            report(Kind.UNCONVERGED, cloth, "ran out of time", " Raise the time budget, or switch the preview off.");
        }
    }

    /** Compares each cloth with its material's limit. */
    void checkStrain(Readout readout) {
        for (int c = 0; c < model.scene().cloths().size(); c++) {
            Cloth cloth = model.scene().cloths().get(c);
            OptionalDouble limit = cloth.material().maxStrain();
            if (limit.isEmpty() || reported(Kind.OVERSTRAIN, cloth)) continue;
            double strain = readout.peakStrain(c);
            if (strain <= limit.getAsDouble()) continue;
            String what = "stretched by " + Words.number(100 * strain) + " %, past its max_strain of "
                    + Words.number(100 * limit.getAsDouble()) + " %,";
            report(Kind.OVERSTRAIN, cloth, what, " Use a stiffer material, or a smaller load or motion.");
        }
    }

    private void penetration(Total measure, String verb) {
        if (!unreported(Kind.PENETRATION)) return;
        ContactList list = step.collision.list();
        int contact = worstRow(Column.FIT, list.count(), measure.slot() - Total.DEPTH.slot());
        String other = Words.quote(list.other(contact));
        report(Kind.PENETRATION, model.cloth(list.softest(contact)), verb + " " + other, cure);
    }

    private Cloth worst(Column column, int... numbers) {
        return model.cloth(worstRow(column, model.vertexCount(), numbers));
    }

    /** The row with the largest of some of a column's numbers. One that is not a number counts as the largest. */
    private int worstRow(Column column, int rows, int... numbers) {
        values = step.memory.read(column, values);
        int worst = 0;
        float largest = 0;
        for (int row = 0; row < rows; row++) {
            for (int number : numbers) {
                float size = Math.abs(values[Tiles.index(column, row, number)]);
                if (Float.compare(size, largest) <= 0) continue;
                largest = size;
                worst = row;
            }
        }
        return worst;
    }

    private boolean reported(Kind kind, Cloth cloth) {
        for (int i = 0; i < problems.size(); i++) {
            if (problems.get(i).kind() == kind && problems.get(i).object().equals(cloth.name())) return true;
        }
        return false;
    }

    /** Whether any cloth is still without a problem of this kind. */
    boolean unreported(Kind kind) {
        List<Cloth> cloths = model.scene().cloths();
        for (int c = 0; c < cloths.size(); c++) {
            if (!reported(kind, cloths.get(c))) return true;
        }
        return false;
    }

    private void report(Kind kind, Cloth cloth, String what, String remedy) {
        if (reported(kind, cloth)) return;
        String message =
                "Cloth " + Words.quote(cloth.name()) + " " + what + " at " + Words.number(step.end()) + " s." + remedy;
        problems.add(new Problem(kind, cloth.name(), step.end(), message));
    }
}
