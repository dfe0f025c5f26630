package org.muslin.step;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.muslin.backend.Backend;
import org.muslin.backend.Processor;
import org.muslin.input.Words;
import org.muslin.model.Model;
import org.muslin.rigid.Mechanism;
import org.muslin.scene.Scene;
import org.muslin.scene.Solver;

/** A scene's cloth on one device. Cloths are named by their place in the scene, and vertices keep their mesh's order. */
public final class Engine implements AutoCloseable {
    /** Times closer than this, in s, are the same. */
    private static final double INSTANT = 1e-9;

    private final Backend backend;
    private final Step step;
    private final Accuracy accuracy;
    private final Readout readout;
    private final Fields fields;

    /** In s: how far the steps' own clock, which starts when settling does, is ahead of the scene's. */
    private final double settle;

    private final double frameRate;
    private Monitor monitor;
    private Stepper stepper;
    private double time;
    private @Nullable Layout layout;

    /**
     * Builds the model and sets the state to time zero, by settling if the scene asks for it.
     *
     * @throws org.muslin.backend.DeviceException if the kernels don't build or the device fails
     */
    public Engine(Scene scene, Processor processor) {
        this(scene, processor, true);
    }

    /** One that is about to be restored need not settle. */
    public Engine(Scene scene, Processor processor, boolean settled) {
        Model model = new Model(scene.fromSettling());
        settle = scene.settle();
        frameRate = scene.frameRate();
        accuracy = new Accuracy(model);
        backend = processor.open();
        try {
            step = new Step(model, backend);
            readout = new Readout(model, step.memory, step.plasticity);
            fields = new Fields(model, step.memory, readout);
            step.reset();
            monitor = new Monitor(step, accuracy);
            stepper = stepper(step, accuracy, monitor);
            if (settled) settle();
        } catch (RuntimeException | Error e) {
            backend.close();
            throw e;
        }
    }

    private static Stepper stepper(Step step, Accuracy accuracy, Monitor monitor) {
        if (step.model.vertexCount() == 0) return new MechanismStepper(step, monitor);
        return step.model.scene().solver() instanceof Solver.FixedCount fixed
                ? new FixedStepper(step, fixed, accuracy, monitor)
                : new ConvergedStepper(step, accuracy, monitor);
    }

    public void reset() {
        rewind();
        settle();
    }

    private void rewind() {
        step.reset();
        monitor = new Monitor(step, accuracy);
        stepper = stepper(step, accuracy, monitor);
        time = 0;
    }

    /** Puts the state into {@code pieces}, and returns the archive for the caller to add its own. */
    public Archive save(Map<String, Object> pieces) {
        return keep(Archive.saving(pieces, layout()));
    }

    /** Takes the state from {@code pieces}, and returns the archive for the caller to take its own. */
    public Archive restore(Map<String, Object> pieces) {
        Archive state = Archive.restoring(pieces, layout());
        rewind();
        return keep(state);
    }

    private Archive keep(Archive state) {
        time = state.number("time", time);
        step.keep(state);
        monitor.keep(state.in("health"));
        stepper.keep(state.hints().in("stepper"));
        return state;
    }

    private Layout layout() {
        if (layout == null) layout = new Layout(step.model);
        return layout;
    }

    /** A frame at a time, so that it takes the steps that a run would. */
    private void settle() {
        for (int frame = (int) Math.ceil(settle * frameRate) - 1; frame >= 0; frame--) advanceTo(-frame / frameRate);
        step.gauges.start();
    }

    /** Steps to a time. Once a value has overflowed, only the clock moves. */
    public void advanceTo(double until) {
        advanceTo(until, Double.POSITIVE_INFINITY);
    }

    /** The same, giving up accuracy where that is needed to be done in so many seconds of wall time. */
    public void advanceTo(double until, double budget) {
        step.clock.begin(budget);
        boolean anyFree = step.model.vertexCount() > 0 || step.mechanism.any();
        while (settle + until - step.time() > INSTANT && anyFree && !monitor.stopped()) {
            stepper.advance(settle + until);
        }
        time = Math.max(time, until);
        monitor.checkStrain(readout);
        step.clock.enter(Stage.INTEGRATE);
    }

    /** Of the last call of {@code advanceTo}. */
    public FrameClock clock() {
        return step.clock;
    }

    /** Takes a scene's gravity and air. */
    public void surround(Scene scene) {
        if (!scene.gravity().equals(step.gravity())) restart();
        step.surround(scene);
    }

    /** From now on, just these vertices are held. */
    public void hold(List<Hold> holds) {
        step.hands.take(holds, readout);
    }

    public void setVelocities(int cloth, double[] xyz) {
        fields.setVelocities(cloth, xyz);
        restart();
    }

    /** After a jump, the integrator must not extrapolate from the steps before it. */
    private void restart() {
        monitor.disturb();
        stepper = stepper(step, accuracy, monitor);
    }

    /** Call when the caller has set a place or a velocity of a body or a pin. */
    public void jumped() {
        step.pins.jump(stepTime());
        restart();
    }

    public Gauges gauges() {
        return step.gauges;
    }

    /** Kinetic, elastic and potential energy, and their sum, in J. */
    public double[] energies() {
        return monitor.energies();
    }

    /** The bodies, strands and springs. They are on the steps' clock. */
    public Mechanism mechanism() {
        return step.mechanism;
    }

    /** The time now on that clock, which starts when settling does. */
    public double stepTime() {
        return settle + time;
    }

    /** On that clock, a frame from now. */
    public double nextFrame() {
        return stepTime() + 1 / frameRate;
    }

    public Fields fields() {
        return fields;
    }

    public double time() {
        return time;
    }

    /** In m. */
    public double tolerance() {
        return accuracy.tolerance;
    }

    public long steps() {
        return monitor.steps;
    }

    /** The multilevel corrections so far, those of retried steps included. */
    public long corrections() {
        return monitor.corrections;
    }

    /** The V-cycles of those corrections. */
    public long cycles() {
        return monitor.cycles;
    }

    public void positions(int cloth, double[] xyz) {
        positions(cloth, xyz, false);
    }

    /** If nothing has changed since the last call, for any cloth, the device need not be asked again. */
    public void positions(int cloth, double[] xyz, boolean unmoved) {
        readout.positions(cloth, xyz, unmoved);
    }

    public void velocities(int cloth, double[] xyz) {
        readout.velocities(cloth, xyz);
    }

    public double[] masses(int cloth) {
        return readout.masses(cloth);
    }

    /** The greatest stretch now, as a share of the rest length. */
    public double peakStrain(int cloth) {
        return readout.peakStrain(cloth);
    }

    /** The same along the warp or the weft. */
    public double peakYarnStrain(int cloth) {
        return readout.peakYarnStrain(cloth);
    }

    public double peakPlasticStrain(int cloth) {
        return readout.peakPlasticStrain(cloth);
    }

    /** The greatest von Mises stress now, bending included, in Pa. */
    public double peakStress(int cloth) {
        return readout.peakStress(cloth);
    }

    /** Kinetic and elastic energy, plus the change in gravity's potential since the start, in J. */
    public double energy() {
        return monitor.energy();
    }

    public List<Problem> problems() {
        return monitor.problems().stream().map(this::onSceneClock).toList();
    }

    private Problem onSceneClock(Problem problem) {
        double when = problem.time() - settle;
        String message = problem.message()
                .replace(
                        " at " + Words.number(problem.time()) + " s",
                        settle > 0 && when <= INSTANT ? " while settling" : " at " + Words.number(when) + " s");
        return new Problem(problem.kind(), problem.object(), when, message);
    }

    @Override
    public void close() {
        backend.close();
    }
}
