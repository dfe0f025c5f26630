package org.muslin.step;

import org.muslin.backend.Setting;
import org.muslin.backend.Total;

/** The default solver: each step is solved to the tolerance, and is retried shorter if it can't be. */
final class ConvergedStepper implements Stepper {
    /** Sweeps take out local error: that of the guess, and the stretch that a linearised rotation adds. */
    private static final int SWEEPS_BEFORE = 1;

    private static final int SWEEPS_AFTER = 2;
    private static final int MOST_CORRECTIONS = 20;
    private static final int MOST_HALVINGS = 6;
    /** The rise in energy that rounding can explain, as a share of the allowed gain. */
    private static final double NOISE = 0.01;
    /**
     * A step's first correction is enough only under this many tolerances. The guess is stretched, and that false
     * tension stiffens it, so a sheet that took it alone would wander instead of coming to rest.
     */
    private static final double ALONE = 0.05;
    /** The deepest that a converged contact may be, in skins. */
    private static final double DEEPEST = 0.5;

    /**
     * From this correction on, planes that hold stay put until the solver has converged on them. Under a heavy load,
     * planes and cloth can otherwise chase each other for ever.
     */
    private static final int SETTLED = 4;
    /** The share by which friction may lag the load, of itself or of a tenth of the weight. */
    private static final double FRICTION_LAG = 0.002;
    /** The most corrections spent on that alone. */
    private static final int FRICTION_CORRECTIONS = 3;

    private final Step step;
    private final Accuracy accuracy;
    private final Monitor monitor;
    private final StepControl control;
    private final Strictness strictness;
    private int corrections;

    ConvergedStepper(Step step, Accuracy accuracy, Monitor monitor) {
        this.step = step;
        this.accuracy = accuracy;
        this.monitor = monitor;
        control = new StepControl(step, accuracy);
        strictness = new Strictness(step);
    }

    @Override
    public void advance(double until) {
        while (true) {
            control.pose(until);
            if (control.retriesApproach()) continue;
            boolean converged = solve();
            if (converged ? control.retriesTruncation() : control.retriesFailure()) continue;
            if ((control.struck() || monitor.gainsEnergy()) && control.retriesFirstOrder()) continue;
            if (!converged) salvage();
            control.accept(corrections, converged);
            strictness.next();
            monitor.commit();
            return;
        }
    }

    /** Even a step that failed may not cross anything, so what would cross stays where it was. */
    private void salvage() {
        if (accuracy.error(step) > 1) monitor.unconverged(accuracy.error(step));
        step.collision.holdBack();
        step.measure();
    }

    private boolean solve() {
        double allowed = accuracy.allowedGain(step);
        step.sweeps.run(SWEEPS_BEFORE);
        boolean apart = false;
        for (corrections = 1; corrections <= MOST_CORRECTIONS; corrections++) {
            strictness.solve(corrections == 1, allowed);
            monitor.countCorrection();
            if (!descend(NOISE * allowed)) return false;
            boolean small = accuracy.error(step) <= (corrections == 1 ? ALONE : 1);
            if (small || !apart || corrections < SETTLED) apart = followContacts(small);
            if (small && apart && frictionCaughtUp()) return true;
        }
        return false;
    }

    /** Moves the contacts to the iterate, and says whether none is too deep or has crossed. */
    private boolean followContacts(boolean last) {
        // Load and friction feed each other and can cycle, so later corrections change the limits less and less.
        double reload = Math.scalb(1.0, Math.min(0, FRICTION_CORRECTIONS - corrections));
        step.dials.set(Setting.RELOAD, reload).send();
        step.collision.follow(last);
        return step.dials.get(Total.DEPTH) <= DEEPEST && step.dials.get(Total.CROSSED) == 0;
    }

    /** Friction takes its limit from the last iterate, so a change of load needs another correction to be felt. */
    private boolean frictionCaughtUp() {
        double weight = accuracy.mass * step.model.scene().gravity().length();
        double posed = step.dials.get(Total.POSED_FRICTION);
        return corrections >= FRICTION_CORRECTIONS
                || Math.abs(step.dials.get(Total.FRICTION) - posed) <= FRICTION_LAG * Math.max(posed, weight / 10);
    }

    /** Applies as much of the correction as lowers the energy. Returns false if the result has overflowed. */
    private boolean descend(double noise) {
        for (int halvings = 0; ; halvings++) {
            step.correction.apply(Math.scalb(1.0, -halvings));
            step.sweeps.run(SWEEPS_AFTER);
            double change = step.measure();
            if (change <= noise || halvings == MOST_HALVINGS) return Double.isFinite(change);
        }
    }

    @Override
    public void keep(Archive hints) {
        control.keep(hints.in("control"));
        strictness.keep(hints.in("strictness"));
    }
}
