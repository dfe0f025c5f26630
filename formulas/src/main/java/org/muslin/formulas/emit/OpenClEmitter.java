package org.muslin.formulas.emit;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.Map;
import org.muslin.formulas.algebra.Cell;
import org.muslin.formulas.algebra.Column;
import org.muslin.formulas.algebra.Domain;
import org.muslin.formulas.algebra.Kernel;
import org.muslin.formulas.algebra.Link;
import org.muslin.formulas.algebra.Op;
import org.muslin.formulas.algebra.Real;

/**
 * Prints a kernel as OpenCL C 1.2, in the macros of the backend's {@code Rows.cl}: a function for one work-item's rows,
 * and a kernel that calls it. Neighbouring items have neighbouring rows, and so read neighbouring memory.
 */
public final class OpenClEmitter {
    private final Source out = new Source();

    private OpenClEmitter() {}

    public static String print(Kernel kernel) {
        return new OpenClEmitter().print(Plan.of(kernel));
    }

    private String print(Plan plan) {
        Kernel kernel = plan.kernel();
        Map<String, String> types = new LinkedHashMap<>();
        for (Column column : plan.columns()) {
            boolean written =
                    kernel.stores().keySet().stream().anyMatch(c -> c.column().equals(column));
            types.put(column.name(), written ? "global float* " : "global const float* ");
        }
        plan.links().forEach(link -> types.put(link.name(), "global const int* "));

        out.line("ROWS " + kernel.name() + "Rows(int row, int from, int to" + parameters(types, "") + ") {");
        kernel.gate().ifPresent(gate -> out.line("if (" + Infix.C.of(gate, out::name) + " != 0.0f) return;"));
        out.line("int tile = row / %d, lane = row %% %d;".formatted(Plan.TILE, Plan.TILE));
        out.line("Index isLive = WITHIN(row, from, to);");
        plan.sums().forEach(sum -> out.line("Real " + out.name(sum) + " = 0.0f;"));
        plan.phases().forEach(this::print);
        return out.line("}")
                .line("kernel void " + kernel.name() + "(int from, int to" + parameters(types, "restrict ") + ") {")
                .line("int row = FIRST_ROW(from, get_global_id(0));")
                .line("if (row < to) %sRows(row, from, to, %s);"
                        .formatted(kernel.name(), String.join(", ", types.keySet())))
                .line("}")
                .toString();
    }

    private static String parameters(Map<String, String> types, String qualifier) {
        return types.entrySet().stream()
                .map(type -> ",\n        " + type.getValue() + qualifier + type.getKey())
                .collect(joining());
    }

    private void print(Plan.Phase phase) {
        Domain entries = phase.entries();
        out.line("{");
        if (entries != null) {
            out.line("Index entriesLeft = KEPT(isLive, WHOLE(LOAD(%s + tile * %d + lane)), 0);"
                            .formatted(entries.counts().name(), Plan.TILE))
                    .line(
                            "for (int entry = %s[tile], end = entry + MOST(entriesLeft); entry < end; entry++, entriesLeft -= 1) {"
                                    .formatted(entries.starts().name()))
                    .line("Index isLive = entriesLeft > 0;");
        }
        phase.statements().forEach(this::print);
        if (entries != null) out.line("}");
        out.line("}");
    }

    private void print(Plan.Statement statement) {
        if (statement instanceof Plan.Compute compute && !Plan.summed(compute.value())) {
            out.line("Real %s = %s;".formatted(out.name(compute.value()), expression(compute.value())));
        } else if (statement instanceof Plan.Store store) {
            String value = out.name(store.value());
            out.line(
                    store.cell().uniform()
                            ? Plan.element(store.cell()) + " = FIRST(" + value + ");"
                            : "STORE(&" + Plan.element(store.cell()) + ", " + value + ", isLive);");
        } else if (statement instanceof Plan.Accumulate accumulate) {
            Real sum = accumulate.sum();
            String total = out.name(sum);
            String term = out.name(sum.arguments().get(0));
            String next = sum.op() == Op.SUM ? total + " + " + term : "fmax(" + total + ", " + term + ")";
            out.line("%s = KEPT(isLive, %s, %s);".formatted(total, next, total));
        }
    }

    private String expression(Real value) {
        if (value.op() != Op.LOAD || value.detail(Cell.class).uniform()) return Infix.C.of(value, out::name);
        Cell cell = value.detail(Cell.class);
        Link link = cell.link();
        if (link == null) return "LOAD(&" + Plan.element(cell) + ")";
        String tile = Plan.home(cell).entries() ? "entry" : "tile";
        String rows = "LINKED(%s + %s * %d + lane, isLive)"
                .formatted(link.hops().get(0).name(), tile, Plan.TILE);
        if (link.after() != null) rows = "FOLLOW(%s, %s)".formatted(link.name(), rows);
        return "GATHER(%s, %d, %d, %s)"
                .formatted(cell.column().name(), cell.column().width(), cell.index(), rows);
    }
}
