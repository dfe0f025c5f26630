package org.muslin.formulas.emit;

import java.util.List;
import java.util.Objects;
import org.muslin.formulas.algebra.Cell;
import org.muslin.formulas.algebra.Column;
import org.muslin.formulas.algebra.Domain;
import org.muslin.formulas.algebra.Op;

/** Counts the arithmetic and the streamed words of a phase, for the engine's record of the same name. */
final class Effort {
    private Effort() {}

    static String print(Plan.Phase phase, List<Column> columns) {
        Domain entries = phase.entries();
        List<Cell> loads = phase.values().stream()
                .filter(value -> value.op() == Op.LOAD)
                .map(value -> value.detail(Cell.class))
                .filter(cell ->
                        !cell.uniform() && (entries == null || Plan.home(cell).equals(entries)))
                .toList();
        long own = loads.stream().filter(cell -> cell.link() == null).count();
        long links = loads.stream()
                .map(Cell::link)
                .filter(Objects::nonNull)
                .distinct()
                .count();
        long stores =
                phase.statements().stream().filter(Plan.Store.class::isInstance).count();
        long free = phase.values().stream()
                .filter(value -> value.op() == Op.LOAD || value.op() == Op.CONSTANT || Plan.summed(value))
                .count();
        return "new Effort(%d, %d, %d)"
                .formatted(
                        entries == null ? -1 : columns.indexOf(entries.counts()),
                        phase.statements().size() - stores - free,
                        own + links + stores);
    }
}
