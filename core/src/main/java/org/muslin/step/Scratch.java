package org.muslin.step;

import java.util.List;
import org.muslin.backend.Backend;
import org.muslin.backend.Column;
import org.muslin.backend.Memory;

/**
 * Columns that one stage writes only for the next few to sum. Those that are never in use together share a buffer, which
 * saves memory and stays in the cache.
 */
final class Scratch {
    /** In each list, one column each of a linearisation, a cycle, a sweep and a measurement at most. */
    private static final List<List<Column>> SHARED = List.of(
            List.of(Column.CORNER_TERMS, Column.CORNER_REACTION, Column.HINGE),
            List.of(Column.SIDE_TERMS, Column.SIDE_REACTION, Column.SHELL_REPORT),
            List.of(Column.SEARCH, Column.EARLIER));

    private Scratch() {}

    static void share(Memory memory) {
        for (List<Column> columns : SHARED) {
            Backend.Buffer<float[]> buffer = memory.column(columns.get(0));
            for (Column column : columns) {
                buffer.reserve(memory.length(column));
                memory.alias(column, buffer);
            }
        }
    }
}
