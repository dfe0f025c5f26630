package org.muslin.formulas.emit;

import java.util.List;
import java.util.Locale;
import org.muslin.formulas.algebra.Cell;
import org.muslin.formulas.algebra.Domain;
import org.muslin.formulas.algebra.Kernel;
import org.muslin.formulas.algebra.Op;
import org.muslin.formulas.algebra.Real;

/**
 * Prints a kernel for the Vector API, for a whole number of vectors of rows. Scalar code first gathers what links point
 * at into scratch, so that the arithmetic loads only contiguous lanes.
 */
public final class VectorEmitter extends JavaEmitter {
    /** Operations a method. At about 220 the first JIT compiler gives up, and the second may then never start. */
    private static final int LIMIT = 160;

    /** A phase with fewer statements than this for each gathered number is quicker as scalar code. */
    private static final int WORTHWHILE = 4;

    private VectorEmitter(Kernel kernel) {
        super(kernel);
    }

    public static String print(Kernel kernel) {
        return new VectorEmitter(kernel)
                .print(
                        kernel.name() + "Vector",
                        "static final jdk.incubator.vector.VectorSpecies<Float> S = FloatVector.SPECIES_PREFERRED;",
                        "static final Class<? extends FloatVector> EXACT = FloatVector.zero(S).getClass();")
                .replaceFirst("\n", "\nimport jdk.incubator.vector.FloatVector;\n");
    }

    @Override
    void phase(Plan.Phase phase, String method) {
        List<Real> gathers = phase.gathers();
        if (phase.statements().size() <= WORTHWHILE * gathers.size()) {
            out.line("static void " + method + "(" + PARAMETERS + ") {");
            out.line(plan.kernel().name() + "Scalar." + method + "(" + ARGUMENTS + ");")
                    .line("}");
            return;
        }
        method(method + "Gather", ", int entry");
        out.line("for (int lane = from; lane < to; lane++) {");
        // All loads come first: the compiler must assume that a store to scratch changes them.
        gathers.forEach(v -> out.line("float %s = %s;".formatted(out.name(v), Plan.element(v.detail(Cell.class)))));
        gathers.forEach(v -> out.line("scratch[%s] = %s;".formatted(scratch(v), out.name(v))));
        out.line("}").line("}");

        Domain entries = phase.entries();
        List<List<Plan.Statement>> parts = cut(phase, LIMIT);
        for (int i = 0; i < parts.size(); i++) {
            method(method + "Part" + i, ", int entry, float slot");
            out.line("for (int lane = from; lane < to; lane += S.length()) {");
            if (entries != null) {
                out.line("jdk.incubator.vector.VectorMask<Float> live = FloatVector.broadcast(S, slot)"
                        + ".lt(FloatVector.fromArray(S, %s, tile * %d + lane));"
                                .formatted(entries.counts().name(), Plan.TILE));
            }
            body(parts, i);
            out.line("}").line("}");
        }

        out.line("static void " + method + "Clear(float[] scratch, int from, int to) {");
        out.line("for (int lane = from; lane < to; lane += S.length()) {");
        sums(phase).forEach(sum -> store("FloatVector.zero(S)", "scratch", scratch(sum)));
        out.line("}").line("}");

        method(method, "");
        if (entries == null) {
            out.line("{").line("int entry = 0, slot = 0;");
        } else {
            out.line(method + "Clear(scratch, from, to);");
            String counts = entries.counts().name() + ", tile, slot, from, to, S.length());";
            out.line("for (int slot = 0, entry = " + entries.starts().name() + "[tile]; ; slot++, entry++) {")
                    .line("from = org.muslin.cpu.TileCode.firstLive(" + counts)
                    .line("if (from == to) return;")
                    .line("to = org.muslin.cpu.TileCode.endOfLive(" + counts);
        }
        if (!gathers.isEmpty()) out.line(method + "Gather(" + ARGUMENTS + ", entry);");
        for (int i = 0; i < parts.size(); i++) out.line(method + "Part" + i + "(" + ARGUMENTS + ", entry, slot);");
        out.line("}").line("}");
    }

    @Override
    void compute(Real value) {
        if (value.op() == Op.LOAD && !value.detail(Cell.class).uniform()) {
            Cell cell = value.detail(Cell.class);
            load(value, cell.column().name(), Plan.address(cell));
            return;
        }
        List<String> x = value.arguments().stream().map(out::name).toList();
        String expression = switch (value.op()) {
            case CONSTANT, LOAD -> "FloatVector.broadcast(S, " + Infix.JAVA.of(value, out::name) + ")";
            case SELECT -> "%s.blend(%s, %s.lt(%s))".formatted(x.get(3), x.get(2), x.get(0), x.get(1));
            default ->
                "%s.%s(%s)"
                        .formatted(
                                x.get(0),
                                value.op().name().toLowerCase(Locale.ROOT),
                                String.join(", ", x.subList(1, x.size())));
        };
        out.line("FloatVector %s = %s;".formatted(out.name(value), expression));
    }

    @Override
    void load(Real value, String array, String index) {
        out.line("FloatVector %s = FloatVector.fromArray(S, %s, %s);".formatted(out.name(value), array, index));
    }

    @Override
    void store(Real value, String array, String index) {
        store(out.name(value), array, index);
    }

    /** Without the cast, Java 17 boxes the vector for good whenever it compiles before the store has a type profile. */
    private void store(String vector, String array, String index) {
        out.line("EXACT.cast(%s).intoArray(%s, %s);".formatted(vector, array, index));
    }

    @Override
    void accumulate(Real sum) {
        load(sum, "scratch", scratch(sum));
        String total = out.name(sum);
        String next = total + (sum.op() == Op.SUM ? ".add(" : ".max(")
                + out.name(sum.arguments().get(0)) + ")";
        store("%s.blend(%s, live)".formatted(total, next), "scratch", scratch(sum));
    }

    @Override
    boolean staged(Real value) {
        return Plan.summed(value) || Plan.gathered(value);
    }
}
