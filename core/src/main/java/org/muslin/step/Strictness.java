package org.muslin.step;

import org.muslin.backend.Setting;
import org.muslin.backend.Total;

/**
 * Decides how far each linear solve goes. Conjugate gradients can seem finished while a soft mode is still untouched,
 * as in a very thin curved shell, and the error is then understated. So now and then a finished step is audited by one
 * more correction, solved much further, and if that uncovers error, the solves after it go further too. They also do
 * after a step whose error has fed the motion, which would otherwise flutter for ever at the level of the tolerance.
 */
final class Strictness {
    /** The share of a correction's gain that its solve may leave behind. */
    private static final double REDUCTION = 0.02;
    /** The same for a step's first, which is often its last: what that leaves of a slow turn would add up. */
    private static final double FIRST_REDUCTION = 0.002;
    /** The gain that is not worth another cycle, as a share of what the tolerance allows. */
    private static final double NEGLIGIBLE = 0.3;
    /** The cycles that a step spends even on that, so that a sheet at rest closes in on a sag far below the tolerance. */
    private static final int POLISH = 12;

    /** Steps between audits, and how many times less an audit leaves behind. */
    private static final int AUDIT_INTERVAL = 16;

    private static final double AUDIT = 30;
    /** An audit has uncovered error if its correction is this many times the size expected. */
    private static final double HIDDEN = 1.5;
    /** Gains under this share of the allowed one are rounding. */
    private static final double NOISE = 1e-6;

    /** A kinetic energy under this many allowed gains is next to no motion. */
    private static final double SLOW = 100;

    private static final double TIGHTENING = 8;
    /** A cycle on the folds of a soft fabric with stiff yarns can find a minute share of what there is to gain. */
    private static final double STRICTEST = 1e5;
    /** How far flutter alone may tighten the solves. */
    private static final double CALMING = 64;

    private final Step step;
    private final Accuracy accuracy;
    private double strictness = 1;
    private int untilAudit = AUDIT_INTERVAL;
    private boolean auditNext;

    Strictness(Step step, Accuracy accuracy) {
        this.step = step;
        this.accuracy = accuracy;
    }

    /** Solves a step's {@code first} correction, or a later one. */
    void solve(boolean first) {
        double allowed = accuracy.allowedGain(step);
        double before = step.dials.get(Total.GAIN);
        // With no contacts and next to no motion, only a stall can explain what an audit finds, however little.
        boolean quiet = auditNext
                && before < NEGLIGIBLE * allowed
                && step.kinetic() < SLOW * allowed
                && step.collision.list().count() == 0;
        limit(first, quiet, quiet ? strictness * AUDIT : strictness);
        step.correction.solve(first);
        if (!auditNext) return;
        auditNext = false;
        // Otherwise contacts that have moved leave a gain too, but one that a plain solve finds.
        double plain = quiet ? 0 : step.dials.get(Total.GAIN);
        if (!quiet) {
            limit(first, false, strictness * AUDIT);
            step.correction.resume();
        }
        double expected = quiet ? REDUCTION * before + NOISE * allowed : accuracy.toleratedGain(step);
        boolean hidden = step.dials.get(Total.GAIN) - plain > HIDDEN * HIDDEN * expected;
        strictness = hidden ? Math.min(STRICTEST, strictness * TIGHTENING) : Math.max(1, strictness / 2);
    }

    private void limit(boolean first, boolean quiet, double further) {
        double negligible = accuracy.allowedGain(step) * NEGLIGIBLE;
        double faint = quiet ? 0 : Math.min(negligible, accuracy.faintGain(step));
        step.dials
                .set(Setting.REDUCTION, (first ? FIRST_REDUCTION : REDUCTION) / further)
                .set(Setting.NEGLIGIBLE, negligible / further)
                .set(Setting.POLISH, first || quiet ? (int) (POLISH * further) : 0)
                .set(Setting.FAINT, faint / further);
    }

    /** Whether a step that seems finished must take one more correction, which audits it. */
    boolean audits() {
        if (untilAudit > 0) return false;
        untilAudit = AUDIT_INTERVAL;
        auditNext = true;
        return true;
    }

    /** Call once a step has been accepted, with whether its error {@code fed} the motion. */
    void next(boolean fed) {
        if (fed && strictness < CALMING) strictness *= 2;
        untilAudit--;
        auditNext = false;
    }

    void keep(Archive hints) {
        strictness = hints.number("strictness", strictness);
        untilAudit = hints.number("untilAudit", untilAudit);
    }
}
