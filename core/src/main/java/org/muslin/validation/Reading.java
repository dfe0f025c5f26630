package org.muslin.validation;

import org.muslin.input.Words;

/** A measured value beside its reference and tolerance, which are text and may be empty. NaN passes no test. */
public record Reading(String quantity, double value, String unit, String reference, String tolerance, Verdict verdict) {
    /** How far a figure may be from another engine's and still count as alike. */
    private static final double FACTOR = 3;

    /** Only {@link #FAIL} fails a case. */
    public enum Verdict {
        PASS("pass"),
        FAIL("FAIL"),
        /** Near what another engine documents. */
        ALIKE("alike"),
        /** Not near what another engine documents. */
        DIFFERS("differs"),
        /** Shown, and not judged. */
        NOTED("-");

        private final String word;

        Verdict(String word) {
            this.word = word;
        }

        public String word() {
            return word;
        }
    }

    /** The value with its unit. */
    public String result() {
        return amount(value, unit);
    }

    /** A value that is not judged yet. */
    static Reading of(String quantity, double value, String unit) {
        return new Reading(quantity, value, unit, "", "", Verdict.NOTED);
    }

    static Reading millimetres(String quantity, double metres) {
        return of(quantity, 1000 * metres, "mm");
    }

    static Reading percent(String quantity, double share) {
        return of(quantity, 100 * share, "%");
    }

    Reading withinPercent(double percent, double expected) {
        boolean near = Math.abs(value - expected) <= Math.abs(expected) * percent / 100;
        return judged(amount(expected, unit), amount(percent, "%"), near);
    }

    Reading within(double distance, double expected) {
        return judged(amount(expected, unit), amount(distance, unit), Math.abs(value - expected) <= distance);
    }

    Reading under(double limit) {
        return judged("under " + amount(limit, unit), "", value < limit);
    }

    Reading over(double limit) {
        return judged("over " + amount(limit, unit), "", value > limit);
    }

    Reading exactly(int count) {
        return judged(amount(count, unit), "", value == count);
    }

    /** Beside a figure that another engine documents. */
    Reading like(double documented) {
        double ratio = value / documented;
        return compared(
                amount(documented, unit), "factor " + Words.number(FACTOR), ratio >= 1 / FACTOR && ratio <= FACTOR);
    }

    /** Beside behaviour that another engine documents in words alone. */
    Reading like(String documented, Reading meaning) {
        return compared(documented, meaning.reference, meaning.verdict == Verdict.PASS);
    }

    private Reading compared(String documented, String allowed, boolean alike) {
        return new Reading(quantity, value, unit, documented, allowed, alike ? Verdict.ALIKE : Verdict.DIFFERS);
    }

    private Reading judged(String expected, String allowed, boolean passed) {
        return new Reading(quantity, value, unit, expected, allowed, passed ? Verdict.PASS : Verdict.FAIL);
    }

    private static String amount(double number, String unit) {
        return (Words.number(number) + " " + unit).strip();
    }
}
