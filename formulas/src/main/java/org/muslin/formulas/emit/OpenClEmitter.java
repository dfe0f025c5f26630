package org.muslin.formulas.emit;

import java.util.ArrayList;
import java.util.List;
import org.muslin.formulas.algebra.Column;
import org.muslin.formulas.algebra.Domain;
import org.muslin.formulas.algebra.Kernel;
import org.muslin.formulas.algebra.Real;

/** Prints a kernel as OpenCL C 1.2: one work-item a row, so neighbouring items read neighbouring memory. */
public final class OpenClEmitter {
    private OpenClEmitter() {}

    public static String print(Kernel kernel) {
        Plan plan = Plan.of(kernel);
        List<String> parameters = new ArrayList<>(List.of("int from", "int to"));
        for (Column column : plan.columns()) {
            boolean written =
                    kernel.stores().keySet().stream().anyMatch(c -> c.column().equals(column));
            parameters.add((written ? "global float* restrict " : "global const float* restrict ") + column.name());
        }
        plan.links().forEach(link -> parameters.add("global const int* restrict " + link.name()));

        Source out = new Source()
                .line("#pragma OPENCL FP_CONTRACT OFF")
                .line("kernel void " + kernel.name() + "(\n        " + String.join(",\n        ", parameters) + ") {")
                .line("int row = from + get_global_id(0);")
                .line("if (row >= to) return;")
                .line("int tile = row / %d, lane = row %% %d;".formatted(Plan.TILE, Plan.TILE));
        kernel.gate().ifPresent(gate -> out.line("if (" + Infix.C.of(gate, out::name) + " != 0.0f) return;"));
        plan.sums().forEach(sum -> out.line("float " + out.name(sum) + " = 0.0f;"));
        for (Plan.Phase phase : plan.phases()) {
            Domain entries = phase.entries();
            out.line(entries == null ? "{" : entryLoop(entries));
            phase.statements().forEach(statement -> print(statement, out));
            out.line("}");
        }
        return out.line("}").toString();
    }

    /** The loop over one row's entries, in C or Java. */
    static String entryLoop(Domain entries) {
        return "for (int entry = %s[tile], end = entry + (int) %s[tile * %d + lane]; entry < end; entry++) {"
                .formatted(entries.starts().name(), entries.counts().name(), Plan.TILE);
    }

    private static void print(Plan.Statement statement, Source out) {
        if (statement instanceof Plan.Compute compute && !Plan.summed(compute.value())) {
            out.line("float %s = %s;".formatted(out.name(compute.value()), Infix.C.of(compute.value(), out::name)));
        } else if (statement instanceof Plan.Store store) {
            out.line(Plan.element(store.cell()) + " = " + out.name(store.value()) + ";");
        } else if (statement instanceof Plan.Accumulate accumulate) {
            Real sum = accumulate.sum();
            out.line(Infix.C.accumulate(
                    sum, out.name(sum), out.name(sum.arguments().get(0))));
        }
    }
}
