package org.muslin.formulas.algebra;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code parts} times {@code width} numbers for each row of a domain. */
public record Column(String name, Domain domain, int width, int parts) {
    /** The kernel's own row or entry. */
    public View own() {
        return part(0);
    }

    public View part(int part) {
        return new View(this, part * width, null);
    }

    /** The row, or the part of a row, that a link points at. */
    public View via(Link link) {
        return new View(this, 0, link);
    }

    public Real real() {
        return own().real();
    }

    public Real get(int index) {
        return own().get(index);
    }

    public Vec3 vec() {
        return own().vec();
    }

    public Sym sym() {
        return own().sym();
    }

    /** The numbers of one row or part. */
    public record View(Column column, int first, @Nullable Link link) implements Reals {
        public Real get(int index) {
            return Real.node(Op.LOAD, new Cell(column, first + index, link));
        }

        public Real real() {
            return get(0);
        }

        public Vec3 vec() {
            return vec(0);
        }

        public Vec3 vec(int from) {
            return Vec3.of(range(from, 3));
        }

        public Sym sym() {
            return new Sym(values());
        }

        public List<Real> range(int from, int count) {
            return Real.list(count, i -> get(from + i));
        }

        @Override
        public List<Real> values() {
            return range(0, column.width);
        }
    }
}
