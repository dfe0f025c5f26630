package org.muslin.formulas.emit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.muslin.formulas.algebra.Cell;
import org.muslin.formulas.algebra.Kernel;
import org.muslin.formulas.algebra.Op;
import org.muslin.formulas.algebra.Real;

/**
 * What the two Java emitters share: a class that runs a kernel on some lanes of a tile. The JVM never compiles a method
 * of over 8,000 bytes, so a long phase is cut into methods that hand values on through a scratch array.
 */
abstract class JavaEmitter {
    static final String PACKAGE = "org.muslin.cpu.kernels";
    static final String PARAMETERS = "float[][] columns, int[][] links, float[] scratch, int tile, int from, int to";
    static final String ARGUMENTS = "columns, links, scratch, tile, from, to";

    final Plan plan;
    final Source out = new Source();
    private final Map<Real, Integer> slots = new HashMap<>();

    JavaEmitter(Kernel kernel) {
        plan = Plan.of(kernel);
        plan.sums().forEach(this::scratch); // both emitters keep sums in the same place
    }

    /** Prints a phase as a static method. */
    abstract void phase(Plan.Phase phase, String method);

    /** Declares a value, computed or loaded from a column. */
    abstract void compute(Real value);

    abstract void load(Real value, String array, String index);

    abstract void store(Real value, String array, String index);

    abstract void accumulate(Real sum);

    /** Whether the value is in scratch before the phase's arithmetic starts. */
    abstract boolean staged(Real value);

    String print(String className, String... preamble) {
        out.line("package " + PACKAGE + ";").line("final class " + className + " implements org.muslin.cpu.TileCode {");
        for (String line : preamble) out.line(line);
        for (int i = 0; i < plan.phases().size(); i++) phase(plan.phases().get(i), "phase" + i);
        out.line("@Override public void run(" + PARAMETERS + ") {");
        for (int i = 0; i < plan.phases().size(); i++) out.line("phase" + i + "(" + ARGUMENTS + ");");
        out.line("}").line("@Override public int scratch() { return " + slots.size() * Plan.TILE + "; }");
        return out.line("}").toString();
    }

    String scratch(Real value) {
        return "lane + " + slots.computeIfAbsent(value, v -> slots.size()) * Plan.TILE;
    }

    /** Opens a method, with each array under its own name. */
    void method(String name, String moreParameters) {
        out.line("static void " + name + "(" + PARAMETERS + moreParameters + ") {");
        for (int i = 0; i < plan.columns().size(); i++) {
            out.line("float[] %s = columns[%d];".formatted(plan.columns().get(i).name(), i));
        }
        for (int i = 0; i < plan.links().size(); i++) {
            out.line("int[] %s = links[%d];".formatted(plan.links().get(i).name(), i));
        }
    }

    /** Cuts a phase into the fewest equal parts of which none, with its loads and spills, is over a size. */
    static List<List<Plan.Statement>> cut(Plan.Phase phase, int limit) {
        List<Plan.Statement> all = phase.statements();
        for (int count = 1; ; count++) {
            List<List<Plan.Statement>> parts = new ArrayList<>();
            for (int i = 0; i < count; i++) {
                parts.add(all.subList(all.size() * i / count, all.size() * (i + 1) / count));
            }
            if (IntStream.range(0, count).allMatch(i -> size(parts, i) <= limit)) return parts;
        }
    }

    private static int size(List<List<Plan.Statement>> parts, int index) {
        Set<Real> neededLater = neededAfter(parts, index);
        Set<Real> values = new HashSet<>();
        int size = 0;
        for (Plan.Statement statement : parts.get(index)) {
            values.addAll(inputs(statement));
            if (!(statement instanceof Plan.Compute compute)) {
                size += statement instanceof Plan.Store ? 1 : 4;
            } else if (!inputs(statement).isEmpty()) {
                values.add(compute.value());
                size += (neededLater.contains(compute.value()) ? 1 : 0)
                        + (compute.value().op() == Op.SELECT ? 1 : 0);
            }
        }
        return size + values.size();
    }

    private static Set<Real> neededAfter(List<List<Plan.Statement>> parts, int index) {
        Set<Real> needed = new HashSet<>();
        parts.subList(index + 1, parts.size()).forEach(part -> part.forEach(s -> needed.addAll(inputs(s))));
        return needed;
    }

    /** Prints the body of one part's loop over lanes. */
    void body(List<List<Plan.Statement>> parts, int index) {
        Set<Real> neededLater = neededAfter(parts, index);
        Set<Real> declared = new HashSet<>();
        for (Plan.Statement statement : parts.get(index)) {
            for (Real input : inputs(statement)) {
                if (!declared.add(input)) continue;
                if (reloadable(input) && !staged(input)) compute(input);
                else load(input, "scratch", scratch(input));
            }
            if (statement instanceof Plan.Compute compute && !reloadable(compute.value())) {
                Real value = compute.value();
                declared.add(value);
                compute(value);
                if (neededLater.contains(value)) store(value, "scratch", scratch(value));
            } else if (statement instanceof Plan.Store store) {
                store(store.value(), store.cell().column().name(), Plan.address(store.cell()));
            } else if (statement instanceof Plan.Accumulate accumulate) {
                accumulate(accumulate.sum());
            }
        }
    }

    private boolean reloadable(Real value) {
        return value.op() == Op.CONSTANT
                || Plan.summed(value)
                || (value.op() == Op.LOAD && !plan.kernel().stores().containsKey(value.detail(Cell.class)));
    }

    private static List<Real> inputs(Plan.Statement statement) {
        if (statement instanceof Plan.Store store) return List.of(store.value());
        if (statement instanceof Plan.Accumulate accumulate)
            return accumulate.sum().arguments();
        Real value = ((Plan.Compute) statement).value();
        return Plan.summed(value) ? List.of() : value.arguments();
    }

    static List<Real> sums(Plan.Phase phase) {
        return phase.statements().stream()
                .filter(Plan.Accumulate.class::isInstance)
                .map(s -> ((Plan.Accumulate) s).sum())
                .toList();
    }
}
