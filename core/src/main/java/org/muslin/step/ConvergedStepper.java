package org.muslin.step;

import org.muslin.backend.Setting;
import org.muslin.backend.Total;

/** The default solver: BDF2, with each step solved to the tolerance and retried shorter if it can't be. */
final class ConvergedStepper implements Stepper {
    private static final int SWEEPS_BEFORE = (int) Tune.of("pre", 1);
    private static final int SWEEPS_AFTER = (int) Tune.of("post", 2);
    private static final int MOST_CORRECTIONS = (int) Tune.of("most", 20);
    private static final int EASY = (int) Tune.of("easy", 6);
    private static final int LEAPS = (int) Tune.of("leaps", 0);
    private static final double REDUCTION = Tune.of("red", 0.02);
    private static final double NEGLIGIBLE = Tune.of("neg", 1e-8);
    private static final double TRUNCATION = Tune.of("trunc", 10);
    private static final double APPROACH = Tune.of("approach", 2);
    private static final double ROUGH = Tune.of("rough", 0.3);
    private static final double SMOOTH = Tune.of("smooth", 0.9);
    private static final double DEPTH = 0.5;
    private static final double SHORTEST = 1e-6;

    private final Step step;
    private final Dials dials;
    private final Accuracy accuracy;
    private final Monitor monitor;
    private double length = Accuracy.LONGEST_STEP / 8;
    private boolean smooth;
    private double kinetic;
    private double acceleration;
    private int corrections;

    ConvergedStepper(Step step, Accuracy accuracy, Monitor monitor) {
        this.step = step;
        this.dials = step.dials;
        this.accuracy = accuracy;
        this.monitor = monitor;
        dials.set(Setting.GUESS_LAST, 1).set(Setting.SMOOTHNESS, 1);
    }

    @Override
    public void advance(double until) {
        while (true) {
            step.pose(Stepper.next(step.time(), until, length), smooth);
            double h = step.end() - step.time();
            boolean last = h < SHORTEST;
            double approach = dials.get(Total.APPROACH) / APPROACH;
            if (approach > 1 && !last) {
                if (Tune.TRACE) System.out.printf("  approach %.2f%n", approach);
                length = h * Math.max(0.25, Math.min(0.7, 0.9 / approach));
                continue;
            }
            boolean converged = solve();
            if (!converged && !last) {
                if (Tune.TRACE) System.out.printf("  FAILED%n");
                length = h / 2;
                continue;
            }
            double jerk = Math.sqrt(dials.get(Total.JERK) / accuracy.mass);
            double speed = Math.sqrt(2 * Math.max(kinetic, dials.get(Total.KINETIC)) / accuracy.mass);
            double truncation = jerk * h * h / (TRUNCATION * accuracy.tolerance);
            boolean rough = jerk * h > ROUGH * speed;
            if (truncation > 4 && !last) {
                if (Tune.TRACE) System.out.printf("  truncation %.2f%n", truncation);
                length = h * Math.max(0.25, 1 / Math.sqrt(truncation));
                continue;
            }
            if (smooth && ((rough && truncation > 0.01) || monitor.gainsEnergy())) {
                if (Tune.TRACE) System.out.printf("  rough %s%n", rough);
                smooth = false;
                continue;
            }
            if (Tune.TRACE)
                System.out.printf(
                        "t %.4f h %.5f bdf2 %s corr %d trunc %.3f speed %.3g contacts %d E %.6g%n",
                        step.end(),
                        h,
                        smooth,
                        corrections,
                        truncation,
                        speed,
                        step.collision.list().count(),
                        monitor.energy());
            if (!converged) monitor.unconverged(accuracy.error(step));
            double persistence = dials.get(Total.PERSISTENCE) / Math.sqrt(dials.get(Total.ACCELERATION) * acceleration);
            boolean steady = acceleration == 0
                    ? jerk * jerk * accuracy.mass < 0.2 * dials.get(Total.ACCELERATION)
                    : persistence > SMOOTH;
            dials.set(Setting.SMOOTHNESS, steady && !rough ? 1 : 0);
            acceleration = dials.get(Total.ACCELERATION);
            kinetic = dials.get(Total.KINETIC);
            smooth = !rough;
            double growth = Math.min(Math.min(2, Math.cbrt(1 / truncation)), Math.sqrt((double) EASY / corrections));
            length = Math.min(Accuracy.LONGEST_STEP, Math.min(2 * h, Math.max(length, h) * Math.max(0.5, growth)));
            monitor.commit();
            return;
        }
    }

    private boolean solve() {
        double allowed = accuracy.allowedGain(step);
        int leaps = LEAPS;
        step.sweeps.run(SWEEPS_BEFORE);
        for (corrections = 1; corrections <= MOST_CORRECTIONS; corrections++) {
            step.correction.solve(REDUCTION, NEGLIGIBLE * allowed);
            monitor.countCorrection();
            double error = accuracy.error(step);
            double change;
            double share = 1;
            for (; ; share /= 2) {
                step.correction.apply(share);
                step.sweeps.run(SWEEPS_AFTER);
                change = step.measure();
                if (change <= 0.01 * allowed || share < 0.02) break;
                if (Double.isFinite(change) && leaps-- > 0) break;
            }
            if (!Double.isFinite(change)) return false;
            boolean complete = step.collision.follow();
            if (Tune.TRACE)
                System.out.printf(
                        "    err %.3g cycles %.0f share %.2f ratio %.2f depth %.2f crossed %.0f complete %s%n",
                        error,
                        dials.get(Total.CYCLES),
                        share,
                        -2 * change / dials.get(Total.GAIN),
                        dials.get(Total.DEPTH),
                        dials.get(Total.CROSSED),
                        complete);
            if (error <= 1 && complete && dials.get(Total.DEPTH) <= DEPTH) return dials.get(Total.CROSSED) == 0;
        }
        return false;
    }
}
