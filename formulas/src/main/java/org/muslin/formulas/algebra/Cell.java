package org.muslin.formulas.algebra;

import org.jspecify.annotations.Nullable;

/** One number of a column: in the kernel's own row or entry, or in the row that a link points at. */
public record Cell(Column column, int index, @Nullable Link link) {
    /** Whether all rows read the same number. */
    public boolean uniform() {
        return (link == null ? column.domain() : link.domain()).equals(Domain.UNIFORM);
    }
}
