package org.muslin.formulas.emit;

import java.util.List;
import org.muslin.formulas.algebra.Domain;
import org.muslin.formulas.algebra.Kernel;
import org.muslin.formulas.algebra.Real;

/** Prints a kernel as plain Java, one row at a time. */
public final class ScalarEmitter extends JavaEmitter {
    /** Operations a method: at 10 to 15 bytes each, they stay under the JVM's limit. */
    private static final int LIMIT = 450;

    private ScalarEmitter(Kernel kernel) {
        super(kernel);
    }

    public static String print(Kernel kernel) {
        return new ScalarEmitter(kernel).print(kernel.name() + "Scalar");
    }

    @Override
    void phase(Plan.Phase phase, String method) {
        List<List<Plan.Statement>> parts = cut(phase, LIMIT);
        Domain entries = phase.entries();
        if (entries != null && parts.size() > 1) {
            longEntries(phase, entries, parts, method);
            return;
        }
        for (int i = 0; i < parts.size(); i++) {
            method(method + "Part" + i, "");
            out.line("for (int lane = from; lane < to; lane++) {");
            sums(phase).forEach(sum -> out.line("float " + out.name(sum) + " = 0;"));
            out.line(entries == null ? "{" : entryLoop(entries));
            body(parts, i);
            out.line("}");
            sums(phase).forEach(sum -> store(sum, "scratch", scratch(sum)));
            out.line("}").line("}");
        }
        out.line("static void " + method + "(" + PARAMETERS + ") {");
        for (int i = 0; i < parts.size(); i++) out.line(method + "Part" + i + "(" + ARGUMENTS + ");");
        out.line("}");
    }

    /** Each part is then a call for one entry, and the sums stay in scratch. */
    private void longEntries(Plan.Phase phase, Domain entries, List<List<Plan.Statement>> parts, String method) {
        for (int i = 0; i < parts.size(); i++) {
            List<Real> sums = sums(new Plan.Phase(entries, parts.get(i)));
            method(method + "Part" + i, ", int lane, int entry");
            sums.forEach(sum -> load(sum, "scratch", scratch(sum)));
            body(parts, i);
            sums.forEach(sum -> store(sum, "scratch", scratch(sum)));
            out.line("}");
        }
        method(method, "");
        out.line("for (int lane = from; lane < to; lane++) {");
        sums(phase).forEach(sum -> out.line("scratch[" + scratch(sum) + "] = 0;"));
        out.line(entryLoop(entries));
        for (int i = 0; i < parts.size(); i++) out.line(method + "Part" + i + "(" + ARGUMENTS + ", lane, entry);");
        out.line("}").line("}").line("}");
    }

    @Override
    void compute(Real value) {
        out.line("float %s = %s;".formatted(out.name(value), Infix.JAVA.of(value, out::name)));
    }

    @Override
    void load(Real value, String array, String index) {
        out.line("float %s = %s[%s];".formatted(out.name(value), array, index));
    }

    @Override
    void store(Real value, String array, String index) {
        out.line("%s[%s] = %s;".formatted(array, index, out.name(value)));
    }

    @Override
    void accumulate(Real sum) {
        out.line(Infix.JAVA.accumulate(
                sum, out.name(sum), out.name(sum.arguments().get(0))));
    }

    @Override
    boolean staged(Real value) {
        return Plan.summed(value);
    }

    /** It counts in a float, or the JIT compiler would prepare it for many turns, which costs more than the few it has. */
    private static String entryLoop(Domain entries) {
        return "int entry = %s[tile];\nfor (float left = %s[tile * %d + lane]; left > 0; left--, entry++) {"
                .formatted(entries.starts().name(), entries.counts().name(), Plan.TILE);
    }
}
