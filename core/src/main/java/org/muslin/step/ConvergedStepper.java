package org.muslin.step;

import org.muslin.backend.Setting;
import org.muslin.backend.Total;

/** The default solver: each step is solved to the tolerance, and is retried shorter if it can't be. */
final class ConvergedStepper implements Stepper {
    private static final int MOST_CORRECTIONS = 24;
    private static final int MOST_HALVINGS = 6;
    /** The rise in energy that rounding can explain, as a share of the allowed gain. */
    private static final double NOISE = 0.01;

    /** The share of its slope that a late correction must realise, or it could jump to and fro across the answer. */
    private static final double SUFFICIENT = 0.1;

    /** An iterate within this many tolerances shows whether the step holds an impact. */
    private static final double NEARLY = 3;

    /** The deepest that a converged contact may be, in skins. */
    private static final double DEEPEST = 0.8;

    /**
     * From this correction on, planes that hold stay put until the solver has converged on them. Under a heavy load,
     * planes and cloth can otherwise chase each other for ever.
     */
    private static final int SETTLED = 3;

    /** The share by which friction may lag the load, of itself or of a tenth of the weight. */
    private static final double FRICTION_LAG = 0.002;
    /** The most corrections spent on that alone, or one fewer in a step whose other error is over this many tolerances. */
    private static final int FRICTION_CORRECTIONS = 3;

    private static final double PRECISE = 0.1;

    /** The most corrections spent on an iterate that seems converged, but coasts or presses anew. */
    private static final int DOUBTFUL = 10;
    /** The share of an unhealthy gain in energy from which a step by implicit Euler is taken to coast. */
    private static final double COASTING = 0.15;

    /** The share from which a step has found a wrong minimum, as when a sheet snaps the other way, and is redone shorter. */
    private static final double UNSOUND = 0.6;

    private enum Outcome {
        CONVERGED,
        POSE_AGAIN,
        /** The time budget has run out. */
        CUT_SHORT,
        FAILED
    }

    private final Step step;
    private final Accuracy accuracy;
    private final Monitor monitor;
    private final StepControl control;
    private final Strictness strictness;
    private final Haste haste;
    /** Whether the step is longer than accuracy asks for, to keep to the time budget. */
    private boolean stretched;

    private int corrections;

    ConvergedStepper(Step step, Accuracy accuracy, Monitor monitor) {
        this.step = step;
        this.accuracy = accuracy;
        this.monitor = monitor;
        control = new StepControl(step, accuracy);
        haste = new Haste(step.clock);
        strictness = new Strictness(step, accuracy);
        step.correction.stopAfter(haste::hasHad);
        if (!step.immediate) step.correction.followWith(this::attemptEarly);
    }

    @Override
    public void advance(double until) {
        stretched = control.stretches(haste.begin(until - step.time()));
        while (true) {
            control.pose(until);
            if (control.retriesApproach()) continue;
            Outcome outcome = solve();
            if (outcome == Outcome.POSE_AGAIN || (outcome == Outcome.FAILED && control.retriesFailure())) continue;
            if (outcome == Outcome.FAILED) salvage();
            if (outcome == Outcome.CUT_SHORT || (hurried() && control.truncates())) monitor.cutShort();
            control.accept(corrections, outcome != Outcome.FAILED);
            // Under a free body the flutter is that of the contacts' planes, and closer solves only chase it.
            strictness.next(monitor.feedsMotion() && !step.collision.list().recoils());
            monitor.commit();
            haste.end();
            return;
        }
    }

    private boolean hurried() {
        return stretched || haste.late();
    }

    /** Even a step that failed may not cross anything, so what would cross stays where it was. */
    private void salvage() {
        if (accuracy.error(step) > 1) monitor.unconverged(accuracy.error(step));
        step.clock.enter(Stage.CONTACT);
        step.collision.holdBack();
        step.measure();
    }

    private Outcome solve() {
        boolean apart = false;
        for (corrections = 1; corrections <= MOST_CORRECTIONS; corrections++) {
            step.clock.enter(Stage.CORRECT);
            strictness.solve(corrections == 1);
            monitor.countCorrection();
            double left = descend();
            if (Double.isNaN(left)) break;
            if (control.retriesTruncation(hurried())) return Outcome.POSE_AGAIN;
            boolean late = haste.late();
            boolean close = left <= (late ? Haste.ROUGHLY : 1);
            if ((close || left <= NEARLY)
                    && (control.struck() || (close && monitor.gainsEnergy()))
                    && control.lowersOrder()) {
                if (step.mechanism.any()) return Outcome.POSE_AGAIN; // it finds its contacts as it is posed
                step.lowerOrder();
                close = false;
            }
            if (close || !apart || corrections < SETTLED) apart = followContacts(close);
            if (close && apart && late)
                return left <= 1 && frictionCaughtUp(left) ? Outcome.CONVERGED : Outcome.CUT_SHORT;
            if (close && apart && corrections < DOUBTFUL && (coasts() || pressesAnew())) continue;
            if (close && apart && gains(UNSOUND) && control.retriesGain()) return Outcome.POSE_AGAIN;
            if (close && apart && frictionCaughtUp(left) && !strictness.audits()) return Outcome.CONVERGED;
        }
        return Outcome.FAILED;
    }

    /**
     * Applies as much of the correction as lowers the energy, after a sweep has taken out the stretch that a linearised
     * rotation adds. Returns the error that is left, in tolerances: not a number if the result has overflowed.
     */
    private double descend() {
        for (int halvings = 0; ; halvings++) {
            if (halvings > 0 || !step.correction.followed()) attempt(Math.scalb(1.0, -halvings));
            double change = step.change();
            double foreseen = corrections > SETTLED ? Math.scalb(step.dials.get(Total.GAIN), -halvings) : 0;
            double noise = NOISE * accuracy.allowedGain(step) + accuracy.roundingGain(step);
            if (change + SUFFICIENT * foreseen > noise && halvings < MOST_HALVINGS) continue;
            if (!Double.isFinite(change)) return Double.NaN;
            return halvings == 0 ? accuracy.errorLeft(step, change) : accuracy.error(step);
        }
    }

    private void attempt(double share) {
        step.clock.enter(Stage.SWEEP);
        step.correction.apply(share);
        step.sweeps.vertices();
        step.report();
    }

    /** Saves a wait for the device. A sweep would overwrite the contacts' linearisation, so there must be none. */
    private boolean attemptEarly() {
        if (step.collision.list().count() > 0) return false;
        attempt(1);
        step.clock.enter(Stage.CORRECT);
        return true;
    }

    /**
     * A yarn that is about to go slack is still stiff in the tangent, so a correction can be small though the iterate
     * has kept too much of the guess's speed. Implicit Euler then gains energy, which more corrections take out.
     */
    private boolean coasts() {
        return step.dials.get(Setting.HISTORY) == 0 && gains(COASTING);
    }

    private boolean gains(double share) {
        return monitor.gainedShare() > share && monitor.gainIsNew() && monitor.unreported(Problem.Kind.ENERGY_GAIN);
    }

    /** As metal folds around a tool, moving the planes can find micrometres of depth that are a large force. */
    private boolean pressesAnew() {
        if (!step.plasticity.awake() || step.collision.list().count() == 0) return false;
        double before = step.dials.get(Total.CONTACT_CHANGE);
        step.report();
        return step.dials.get(Total.CONTACT_CHANGE) - before > accuracy.toleratedGain(step) / 4;
    }

    /** Moves the contacts to the iterate, and says whether none is too deep or has crossed. */
    private boolean followContacts(boolean last) {
        // Load and friction feed each other and can cycle, so later corrections change the limits less and less.
        double reload = Math.scalb(1.0, Math.min(0, FRICTION_CORRECTIONS - corrections));
        step.dials.set(Setting.RELOAD, reload).send();
        step.clock.enter(Stage.CONTACT);
        step.collision.follow(last);
        return step.dials.get(Total.DEPTH) <= DEEPEST && step.dials.get(Total.CROSSED) == 0;
    }

    /** Friction takes its limit from the last iterate, so a change of load needs another correction to be felt. */
    private boolean frictionCaughtUp(double left) {
        double weight = accuracy.mass * step.gravity().length();
        double posed = step.dials.get(Total.POSED_FRICTION);
        return corrections >= FRICTION_CORRECTIONS - (left > PRECISE ? 1 : 0)
                || Math.abs(step.dials.get(Total.FRICTION) - posed) <= FRICTION_LAG * Math.max(posed, weight / 10);
    }

    @Override
    public void keep(Archive hints) {
        control.keep(hints.in("control"));
        strictness.keep(hints.in("strictness"));
    }
}
