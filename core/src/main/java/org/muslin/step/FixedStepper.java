package org.muslin.step;

import org.muslin.backend.Setting;
import org.muslin.scene.Solver;

/** The baseline: plain VBD on implicit Euler, with a fixed step and a fixed count of sweeps. */
final class FixedStepper implements Stepper {
    /** The time between measurements of the error that the sweeps leave, in s. Each costs a correction. */
    private static final double AUDIT_INTERVAL = 0.05;

    private static final double AUDIT_REDUCTION = 0.05;

    private final Step step;
    private final Solver.FixedCount settings;
    private final Accuracy accuracy;
    private final Monitor monitor;
    private double nextAudit;

    FixedStepper(Step step, Solver.FixedCount settings, Accuracy accuracy, Monitor monitor) {
        this.step = step;
        this.settings = settings;
        this.accuracy = accuracy;
        this.monitor = monitor;
        step.dials.set(Setting.ISOTROPY, settings.block() == Solver.Block.ISOTROPIC ? 1 : 0);
    }

    @Override
    public void advance(double until) {
        double end = Stepper.next(step.time(), until, settings.step());
        boolean adaptive = settings.start() == Solver.Start.ADAPTIVE;
        step.dials.set(Setting.ADAPTIVE_FALL, adaptive ? Math.pow(end - step.time(), 2) : 0);
        step.pose(end, false, !adaptive);
        if (step.mechanism.any()) sweepWithBodies();
        else if (settings.chebyshev() > 0) step.sweeps.run(settings.iterations(), settings.chebyshev());
        else step.sweeps.run(settings.iterations());
        if (step.end() >= nextAudit) {
            nextAudit = step.end() + AUDIT_INTERVAL;
            step.dials.set(Setting.REDUCTION, AUDIT_REDUCTION);
            step.correction.solve(false);
            step.measure();
            if (accuracy.error(step) > 1) monitor.unconverged(accuracy.error(step));
        }
        step.measure();
        step.collision.follow(true);
        monitor.commit();
    }

    /** Free bodies and strands are one more block in each sweep. */
    private void sweepWithBodies() {
        for (int sweep = 0; sweep < settings.iterations(); sweep++) {
            step.sweeps.run(1);
            step.collision.coupling.relax();
        }
    }

    @Override
    public void keep(Archive hints) {
        nextAudit = hints.number("nextAudit", nextAudit);
    }
}
