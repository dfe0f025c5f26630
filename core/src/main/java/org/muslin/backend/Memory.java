package org.muslin.backend;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.muslin.backend.Backend.Buffer;

/**
 * A simulation's buffers on the device, by name. A scope inside another has its own buffers for what is loaded into it
 * and shares the rest, which is how one kernel serves every level of clusters, and every body.
 */
public final class Memory {
    private static final Column[] COLUMNS = Column.values();
    private static final Link[] LINKS = Link.values();

    private final Backend backend;
    private final @Nullable Memory outer;
    private final Map<Column, Buffer<float[]>> columns = new EnumMap<>(Column.class);
    private final Map<Link, Buffer<int[]>> links = new EnumMap<>(Link.class);
    private final int[] rows = new int[Domain.values().length];

    /** A stage that knows how many rows its domain has now. */
    public record Pass(Backend.Stage stage, Memory memory, Domain domain) {
        public void run() {
            stage.run(0, memory.rows(domain));
        }

        public void run(int from, int to) {
            stage.run(from, to);
        }
    }

    public Memory(Backend backend) {
        this(backend, null);
        rows[Domain.UNIFORM.ordinal()] = 1;
    }

    private Memory(Backend backend, @Nullable Memory outer) {
        this.backend = backend;
        this.outer = outer;
        Arrays.fill(rows, -1);
    }

    public Memory scope() {
        return new Memory(backend, this);
    }

    /** Makes a name in this scope stand for another buffer. */
    public Memory alias(Column column, Buffer<float[]> buffer) {
        columns.put(column, buffer);
        return this;
    }

    public Memory alias(Link link, Buffer<int[]> buffer) {
        links.put(link, buffer);
        return this;
    }

    /** Takes the tables' sizes and contents. Other columns of a domain that grows are lost. */
    public Memory load(Tables tables) {
        for (int domain = 0; domain < rows.length; domain++) {
            if (tables.rows[domain] >= 0) rows[domain] = tables.rows[domain];
        }
        for (Column column : COLUMNS) {
            if (tables.columns.containsKey(column)) {
                if (!columns.containsKey(column)) columns.put(column, backend.floats());
                column(column).write(tables.column(column), length(column));
            } else if (tables.zeros.contains(column)) {
                column(column).reserve(length(column));
                column(column).clear();
            } else if (columns.containsKey(column)
                    && tables.rows[column.domain().ordinal()] >= 0) {
                column(column).reserve(length(column));
            }
        }
        for (Link link : LINKS) {
            if (!tables.links.containsKey(link)) continue;
            if (!links.containsKey(link)) links.put(link, backend.ints());
            link(link).write(tables.link(link), tables.length(link));
        }
        return this;
    }

    public int rows(Domain domain) {
        if (rows[domain.ordinal()] >= 0) return rows[domain.ordinal()];
        if (outer == null) throw new IllegalStateException(domain + " has no size");
        return outer.rows(domain);
    }

    public int length(Column column) {
        return Tiles.length(column.domain(), rows(column.domain()), column.width());
    }

    /** A column that was never loaded starts as zeros, in the scope that sizes its domain. */
    public Buffer<float[]> column(Column column) {
        Buffer<float[]> buffer = columns.get(column);
        if (buffer != null) return buffer;
        if (outer != null && rows[column.domain().ordinal()] < 0) return outer.column(column);
        buffer = backend.floats();
        buffer.reserve(length(column));
        columns.put(column, buffer);
        return buffer;
    }

    private Buffer<int[]> link(Link link) {
        Buffer<int[]> buffer = links.get(link);
        if (buffer != null) return buffer;
        if (outer != null && rows[link.domain().ordinal()] != 0) return outer.link(link);
        if (rows(link.domain()) > 0) throw new IllegalStateException(link + " was never loaded");
        // With no rows there was nothing to fill it with, as in a scene without cloth.
        buffer = backend.ints();
        buffer.reserve(Tiles.SIZE);
        links.put(link, buffer);
        return buffer;
    }

    /** Reads a column into {@code reused}, or into a new array if that is too short. */
    public float[] read(Column column, float[] reused) {
        float[] values = reused.length >= length(column) ? reused : new float[length(column)];
        column(column).read(values, length(column));
        return values;
    }

    public Pass pass(Kernel kernel) {
        Backend.Stage stage = backend.stage(
                kernel,
                kernel.columns().stream().map(this::column).toList(),
                kernel.links().stream().map(this::link).toList());
        return new Pass(stage, this, kernel.domain());
    }

    /** Sums each number of a column into the totals from {@code first} on. */
    public Pass sum(Column column, Total first) {
        return reduce(column, false, first);
    }

    public Pass largest(Column column, Total first) {
        return reduce(column, true, first);
    }

    private Pass reduce(Column column, boolean largest, Total first) {
        Backend.Stage stage =
                backend.reduction(column(column), column.width(), largest, column(Column.TOTALS), first.slot());
        return new Pass(stage, this, column.domain());
    }
}
