package org.muslin.step;

import org.muslin.backend.Setting;
import org.muslin.backend.Total;

/**
 * Decides how far each linear solve goes. Conjugate gradients can seem finished while a soft mode is still untouched,
 * as in a very thin curved shell, and the correction then understates the error. So now and then a step is solved much
 * further, and if that uncovers error, the steps after it are too.
 */
final class Strictness {
    /** The share of a correction's gain that its solve may leave behind. */
    private static final double REDUCTION = 0.02;
    /** The gain that is not worth another cycle, as a share of what the tolerance allows. */
    private static final double NEGLIGIBLE = 0.02;
    /** The same for a step's first correction, so that a sheet at rest closes in on a sag far below the tolerance. */
    private static final double NEGLIGIBLE_AT_FIRST = 1e-9;
    /** Steps between audits, and how many times less an audit leaves behind. */
    private static final int AUDIT_INTERVAL = 12;

    private static final double AUDIT = 40;
    /** An audit has uncovered error if it multiplies the gain by this. */
    private static final double HIDDEN = 3;
    /** Gains under this share of the allowed one are rounding. */
    private static final double NOISE = 1e-6;

    private static final double STRICTEST = AUDIT * AUDIT;

    private final Step step;
    private double strictness = 1;
    private int untilAudit = AUDIT_INTERVAL;
    private boolean uncovered;

    Strictness(Step step) {
        this.step = step;
    }

    void solve(boolean first, double allowed) {
        double audit = untilAudit == 0 ? AUDIT : 1;
        step.dials.set(Setting.AUDIT, audit);
        double further = strictness * audit;
        step.correction.solve(REDUCTION / further, allowed * (first ? NEGLIGIBLE_AT_FIRST : NEGLIGIBLE / further));
        double gain = step.dials.get(Total.GAIN);
        uncovered |= gain > HIDDEN * step.dials.get(Total.UNAUDITED_GAIN) && gain > (first ? NOISE : 1) * allowed;
    }

    /** Call once a step has been accepted. */
    void next() {
        if (untilAudit-- > 0) return;
        strictness = uncovered ? Math.min(STRICTEST, strictness * AUDIT) : Math.max(1, strictness / 2);
        untilAudit = AUDIT_INTERVAL;
        uncovered = false;
    }

    void keep(Archive hints) {
        strictness = hints.number("strictness", strictness);
        untilAudit = hints.number("untilAudit", untilAudit);
    }
}
