package org.muslin.formulas.algebra;

/**
 * A kind of row, such as the vertices. The rows of a domain of entries each belong to a row of another domain, as
 * corners belong to a vertex, and a kernel can sum over them.
 */
public record Domain(String name, boolean entries) {
    /** Numbers that are the same for all rows, stored one after another. */
    public static final Domain UNIFORM = rows("uniform");

    public static Domain rows(String name) {
        return new Domain(name, false);
    }

    public static Domain entries(String name) {
        return new Domain(name, true);
    }

    public Column column(String columnName, int width) {
        return new Column(columnName, this, width, 1);
    }

    /** A column with one part for each corner or side of a row, any of which a link can point at. */
    public Column triple(String columnName, int width) {
        return new Column(columnName, this, width, 3);
    }

    public Link link(String linkName) {
        return new Link(linkName, this);
    }

    /** How many entries each owning row has. */
    public Column counts() {
        return rows(name + "Owner").column(name + "Count", 1);
    }

    /** For each tile of owning rows, the first tile of its entries. */
    public Link starts() {
        return rows(name + "Owner").link(name + "Start");
    }

    public Real sum(Real term) {
        return term.equals(Real.ZERO) ? term : Real.node(Op.SUM, this, term);
    }

    public Vec3 sum(Vec3 term) {
        return term.map(this::sum);
    }

    public Sym sum(Sym term) {
        return term.map(this::sum);
    }

    public Real largest(Real term) {
        return Real.node(Op.LARGEST, this, term);
    }
}
