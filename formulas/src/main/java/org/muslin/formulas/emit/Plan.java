package org.muslin.formulas.emit;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.muslin.formulas.algebra.Cell;
import org.muslin.formulas.algebra.Column;
import org.muslin.formulas.algebra.Domain;
import org.muslin.formulas.algebra.Kernel;
import org.muslin.formulas.algebra.Link;
import org.muslin.formulas.algebra.Op;
import org.muslin.formulas.algebra.Real;

/** A kernel in order of execution: a loop over each kind of entry that it uses, then the row itself. */
record Plan(Kernel kernel, List<Phase> phases, List<Column> columns, List<Link> links, List<Real> sums) {
    /** Rows in a tile. A column holds a tile's first numbers side by side, then its second numbers, and so on. */
    static final int TILE = 64;

    sealed interface Statement {}

    record Compute(Real value) implements Statement {}

    record Store(Cell cell, Real value) implements Statement {}

    record Accumulate(Real sum) implements Statement {}

    /** Straight-line code, run for each of a row's {@code entries}, or once if there are none. */
    record Phase(@Nullable Domain entries, List<Statement> statements) {
        List<Real> values() {
            return statements.stream()
                    .filter(Compute.class::isInstance)
                    .map(s -> ((Compute) s).value())
                    .toList();
        }

        List<Real> gathers() {
            return values().stream().filter(Plan::gathered).toList();
        }
    }

    static Plan of(Kernel kernel) {
        Set<Real> all = new LinkedHashSet<>();
        kernel.stores().values().forEach(value -> collect(value, all));
        kernel.gate().ifPresent(all::add);
        List<Real> sums = all.stream().filter(Plan::summed).toList();

        Set<Cell> cells = new LinkedHashSet<>();
        all.stream().filter(v -> v.op() == Op.LOAD).forEach(v -> cells.add(v.detail(Cell.class)));
        cells.addAll(kernel.stores().keySet());
        Set<Domain> loops = new LinkedHashSet<>();
        sums.forEach(sum -> loops.add(sum.detail(Domain.class)));
        kernel.stores().keySet().stream()
                .map(Plan::home)
                .filter(Domain::entries)
                .forEach(loops::add);

        Set<Column> columns = new LinkedHashSet<>();
        Set<Link> links = new LinkedHashSet<>();
        for (Cell cell : cells) {
            columns.add(cell.column());
            if (cell.link() != null) links.addAll(cell.link().hops());
        }
        List<Phase> phases = new ArrayList<>();
        for (Domain entries : loops) {
            columns.add(entries.counts());
            links.add(entries.starts());
            phases.add(phase(kernel, entries, sums));
        }
        phases.add(phase(kernel, null, sums));
        return new Plan(kernel, phases, List.copyOf(columns), List.copyOf(links), sums);
    }

    private static Phase phase(Kernel kernel, @Nullable Domain entries, List<Real> sums) {
        Domain home = entries == null ? kernel.domain() : entries;
        List<Statement> statements = new ArrayList<>();
        Set<Real> done = new LinkedHashSet<>();
        for (Map.Entry<Cell, Real> store : kernel.stores().entrySet()) {
            Domain target = home(store.getKey());
            if (entries == null ? target.entries() : !target.equals(entries)) continue;
            schedule(store.getValue(), done, statements);
            statements.add(new Store(store.getKey(), store.getValue()));
        }
        for (Real sum : sums) {
            if (!sum.detail(Domain.class).equals(entries)) continue;
            schedule(sum.arguments().get(0), done, statements);
            statements.add(new Accumulate(sum));
        }
        for (Real value : done) {
            if (value.op() != Op.LOAD) continue;
            Cell cell = value.detail(Cell.class);
            if (!cell.uniform() && !home(cell).equals(home) && !home(cell).equals(kernel.domain())) {
                throw new IllegalArgumentException(kernel.name() + " cannot reach " + cell + " from " + home);
            }
            if (kernel.stores().containsKey(cell)) { // read before anything overwrites it
                statements.remove(new Compute(value));
                statements.add(0, new Compute(value));
            }
        }
        return new Phase(entries, statements);
    }

    private static void schedule(Real value, Set<Real> done, List<Statement> statements) {
        if (!done.add(value)) return;
        if (!summed(value)) value.arguments().forEach(argument -> schedule(argument, done, statements));
        statements.add(new Compute(value));
    }

    private static void collect(Real value, Set<Real> all) {
        if (all.add(value)) value.arguments().forEach(argument -> collect(argument, all));
    }

    /** The domain whose row number finds the cell. */
    static Domain home(Cell cell) {
        Link link = cell.link();
        return link == null ? cell.column().domain() : link.hops().get(0).domain();
    }

    static boolean summed(Real value) {
        return value.op() == Op.SUM || value.op() == Op.LARGEST;
    }

    static boolean gathered(Real value) {
        return value.op() == Op.LOAD
                && value.detail(Cell.class).link() != null
                && !value.detail(Cell.class).uniform();
    }

    /** Roughly the operations a row, for a row with a few entries of each kind. */
    int cost() {
        return phases.stream()
                .mapToInt(phase -> phase.statements().size() * (phase.entries() == null ? 1 : 4))
                .sum();
    }

    /**
     * A cell's index in its column, in C or Java, given {@code tile}, {@code lane}, and in a loop {@code entry}, the
     * tile of the entries.
     */
    static String address(Cell cell) {
        Column column = cell.column();
        Link link = cell.link();
        String tile = home(cell).entries() ? "entry" : "tile";
        if (link == null) {
            if (cell.uniform()) return String.valueOf(cell.index());
            return "%s * %d + lane + %d".formatted(tile, column.width() * column.parts() * TILE, cell.index() * TILE);
        }
        String row = cell.uniform() ? "0" : "%s * %d + lane".formatted(tile, TILE);
        for (Link hop : link.hops()) row = hop.name() + "[" + row + "]";
        String first = column.width() == 1
                ? row
                : "(%s & %d) * %d + (%s & %d)".formatted(row, -TILE, column.width(), row, TILE - 1);
        return first + " + " + cell.index() * TILE;
    }

    static String element(Cell cell) {
        return cell.column().name() + "[" + address(cell) + "]";
    }
}
