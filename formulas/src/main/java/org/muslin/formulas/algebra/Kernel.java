package org.muslin.formulas.algebra;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What to write in each row of a domain, and in the row's entries. Every read of the row sees it as it was before the
 * kernel ran. Rows run in any order, so none may read through a link what another writes.
 */
public final class Kernel {
    private final String name;
    private final Domain domain;
    private final Map<Cell, Real> stores = new LinkedHashMap<>();
    private @Nullable Real gate;

    public Kernel(String name, Domain domain) {
        this.name = name;
        this.domain = domain;
    }

    /** Makes the kernel do nothing while a uniform flag is set, so that the host can enqueue it without waiting. */
    public Kernel unless(Real flag) {
        gate = flag;
        return this;
    }

    /** Writes the one number that {@code target} reads. */
    public Kernel set(Real target, Real value) {
        Cell cell = target.detail(Cell.class);
        if (cell.link() != null) throw new IllegalArgumentException(name + " writes through a link");
        stores.put(cell, value);
        return this;
    }

    public Kernel set(Column.View target, List<Real> values) {
        if (values.size() != target.column().width()) {
            throw new IllegalArgumentException(name + " writes " + values.size() + " numbers to " + target);
        }
        for (int i = 0; i < values.size(); i++) set(target.get(i), values.get(i));
        return this;
    }

    public Kernel set(Column.View target, Reals... values) {
        return set(target, Stream.of(values).flatMap(v -> v.values().stream()).toList());
    }

    public Kernel set(Column target, Reals... values) {
        return set(target.own(), values);
    }

    public Kernel set(Column target, Real... values) {
        return set(target.own(), List.of(values));
    }

    public String name() {
        return name;
    }

    public Domain domain() {
        return domain;
    }

    public Map<Cell, Real> stores() {
        return Collections.unmodifiableMap(stores);
    }

    public Optional<Real> gate() {
        return Optional.ofNullable(gate);
    }
}
