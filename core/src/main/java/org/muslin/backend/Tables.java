package org.muslin.backend;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3dc;

/** Columns and links being filled on the host. They can be refilled, and allocate only when they grow. */
public final class Tables {
    private static final Set<Link> STARTS = Stream.of(Link.values())
            .filter(link -> link.name().endsWith("_START"))
            .collect(Collectors.toCollection(() -> EnumSet.noneOf(Link.class)));

    final Set<Column> zeros = EnumSet.noneOf(Column.class);
    final Map<Column, float[]> columns = new EnumMap<>(Column.class);
    final Map<Link, int[]> links = new EnumMap<>(Link.class);
    /** By the domain's ordinal; -1 for a domain that these tables don't size. */
    final int[] rows = new int[Domain.values().length];

    public Tables() {
        Arrays.fill(rows, -1);
    }

    public Tables size(Domain domain, int count) {
        rows[domain.ordinal()] = count;
        return this;
    }

    int length(Domain domain, int width) {
        return Tiles.length(domain, rows[domain.ordinal()], width);
    }

    /** Where entries start is a number for each tile, and any other link one for each row. */
    int length(Link link) {
        int length = length(link.domain(), 1);
        return STARTS.contains(link) ? length / Tiles.SIZE : length;
    }

    /** Makes a column all zeros unless it is also filled, without an array for it here. */
    public Tables zero(Column column) {
        zeros.add(column);
        return this;
    }

    /** The column's array, long enough for its domain. */
    public float[] column(Column column) {
        int length = length(column.domain(), column.width());
        float[] values = columns.get(column);
        if (values == null || values.length < length) {
            values = new float[values == null ? length : 2 * length];
            columns.put(column, values);
        }
        return values;
    }

    public int[] link(Link link) {
        int length = length(link);
        int[] targets = links.get(link);
        if (targets == null || targets.length < length) {
            targets = new int[targets == null ? length : 2 * length];
            links.put(link, targets);
        }
        return targets;
    }

    public void set(Column column, int row, int number, double value) {
        column(column)[Tiles.index(column, row, number)] = (float) value;
    }

    public void set(Column column, int row, int first, Vector3dc value) {
        for (int axis = 0; axis < 3; axis++) set(column, row, first + axis, value.get(axis));
    }

    /** Three numbers in two floats each: their rounded values, then what rounding took. */
    public void setPrecisely(Column column, int row, Vector3dc value) {
        for (int axis = 0; axis < 3; axis++) {
            set(column, row, axis, value.get(axis));
            set(column, row, 3 + axis, value.get(axis) - (float) value.get(axis));
        }
    }
}
