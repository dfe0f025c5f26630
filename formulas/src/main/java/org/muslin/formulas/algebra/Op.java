package org.muslin.formulas.algebra;

/** The operations. IEEE 754 fixes the result of each, so every emission gives the same bits. */
public enum Op {
    CONSTANT,
    LOAD,
    /** The sum of the argument over a row's entries. */
    SUM,
    /** The largest of zero and the argument over a row's entries. */
    LARGEST,
    ADD,
    SUB,
    MUL,
    DIV,
    NEG,
    ABS,
    SQRT,
    MIN,
    MAX,
    FMA,
    /** {@code a < b ? c : d}. */
    SELECT;

    double apply(double[] x) {
        return switch (this) {
            case ADD -> x[0] + x[1];
            case SUB -> x[0] - x[1];
            case MUL -> x[0] * x[1];
            case DIV -> x[0] / x[1];
            case NEG -> -x[0];
            case ABS -> Math.abs(x[0]);
            case SQRT -> Math.sqrt(x[0]);
            case MIN -> Math.min(x[0], x[1]);
            case MAX -> Math.max(x[0], x[1]);
            case FMA -> Math.fma(x[0], x[1], x[2]);
            case SELECT -> x[0] < x[1] ? x[2] : x[3];
            case CONSTANT, LOAD, SUM, LARGEST -> throw new IllegalStateException(this + " is not arithmetic");
        };
    }
}
