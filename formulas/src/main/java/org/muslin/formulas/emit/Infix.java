package org.muslin.formulas.emit;

import java.util.List;
import java.util.function.Function;
import org.muslin.formulas.algebra.Cell;
import org.muslin.formulas.algebra.Op;
import org.muslin.formulas.algebra.Real;

/** Scalar expressions, which C and Java write alike but for the names of their functions. */
record Infix(String abs, String sqrt, String min, String max, String fma) {
    static final Infix JAVA = new Infix("Math.abs", "(float) Math.sqrt", "Math.min", "Math.max", "Math.fma");
    static final Infix C = new Infix("fabs", "sqrt", "fmin", "fmax", "fma");

    String of(Real value, Function<Real, String> name) {
        List<String> x = value.arguments().stream().map(name).toList();
        String list = "(" + String.join(", ", x) + ")";
        return switch (value.op()) {
            case CONSTANT -> (float) value.value() + "f";
            case LOAD -> Plan.element(value.detail(Cell.class));
            case ADD -> x.get(0) + " + " + x.get(1);
            case SUB -> x.get(0) + " - " + x.get(1);
            case MUL -> x.get(0) + " * " + x.get(1);
            case DIV -> x.get(0) + " / " + x.get(1);
            case NEG -> "-" + x.get(0);
            case ABS -> abs + list;
            case SQRT -> sqrt + list;
            case MIN -> min + list;
            case MAX -> max + list;
            case FMA -> fma + list;
            case SELECT -> "%s < %s ? %s : %s".formatted(x.get(0), x.get(1), x.get(2), x.get(3));
            case SUM, LARGEST -> throw new IllegalArgumentException("a sum is a loop, not an expression");
        };
    }

    /** The statement that takes one more term into a sum held in {@code total}. */
    String accumulate(Real sum, String total, String term) {
        return sum.op() == Op.SUM ? total + " += " + term + ";" : "%s = %s(%s, %s);".formatted(total, max, total, term);
    }
}
