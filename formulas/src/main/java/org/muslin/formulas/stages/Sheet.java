package org.muslin.formulas.stages;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.muslin.formulas.algebra.Column;
import org.muslin.formulas.algebra.Domain;
import org.muslin.formulas.algebra.Link;
import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Sym;
import org.muslin.formulas.algebra.Vec3;
import org.muslin.formulas.physics.Membrane;
import org.muslin.formulas.physics.ShellElement;

/** The cloth's mesh, constants and unknowns, as every stage sees them. */
final class Sheet {
    static final Domain VERTEX = Domain.rows("vertex");
    static final Domain EDGE = Domain.rows("edge");
    static final Domain TRIANGLE = Domain.rows("triangle");
    /** A vertex's triangles, each numbered so that the vertex is its corner 0. */
    static final Domain CORNER = Domain.entries("corner");
    /** An edge's triangles: one on a border, usually two, any number where sheets meet. */
    static final Domain WING = Domain.entries("wing");

    static final Link EDGE_FROM = EDGE.link("edgeFrom");
    static final Link EDGE_TO = EDGE.link("edgeTo");
    static final List<Link> TRIANGLE_VERTEX = three(TRIANGLE, "triangleVertex");
    static final List<Link> TRIANGLE_EDGE = three(TRIANGLE, "triangleEdge");
    static final List<Link> CORNER_VERTEX = three(CORNER, "cornerVertex");
    static final List<Link> CORNER_EDGE = three(CORNER, "cornerEdge");
    /** The triangle's parts, from the corner's own onward. */
    static final List<Link> CORNER_PART = three(CORNER, "cornerPart");

    static final Link WING_PART = WING.link("wingPart");

    static final Column MASS = VERTEX.column("mass", 1);
    /** Zero for a pinned vertex and for a clamped director, else one. */
    static final Column FREE = VERTEX.column("free", 1);

    static final Column EDGE_FREE = EDGE.column("edgeFree", 1);
    /** One where an edge runs with the triangle's side, and minus one where it runs against it. */
    static final Column SIGNS = TRIANGLE.column("signs", 3);
    /** A {@link ShellElement.Rest}. Corners keep a copy, so that a sweep streams it instead of gathering it. */
    static final Column REST = TRIANGLE.column("rest", 26);

    static final Column CORNER_REST = CORNER.column("cornerRest", 26);

    /** A position is a float anchor, fixed for the step, plus a small offset, which the solver finds. */
    static final Column ANCHOR = VERTEX.column("anchor", 3);

    static final Column OFFSET = VERTEX.column("offset", 3);
    /** The offset at the start of the step. */
    static final Column START = VERTEX.column("start", 3);

    static final Column DIRECTOR = EDGE.column("director", 3);
    /** The edge between its anchors. */
    static final Column EDGE_SPAN = EDGE.column("edgeSpan", 3);
    /** A {@link ShellElement.Side} for each side. */
    static final Column SIDES = TRIANGLE.triple("sides", 5);

    static final Column CORNER_SIDES = CORNER.triple("cornerSides", 5);
    /** Inertia, drag and loads have the energy {@code offset . INERTIA offset / 2 - LOAD . offset}. */
    static final Column INERTIA = VERTEX.column("inertia", 6);

    static final Column LOAD = VERTEX.column("load", 3);
    /** The longest edge at the vertex, in m. */
    static final Column CELL = VERTEX.column("cell", 1);

    private Sheet() {}

    static List<Link> three(Domain domain, String name) {
        return IntStream.range(0, 3).mapToObj(k -> domain.link(name + k)).toList();
    }

    static List<Vec3> vectors(Column column, List<Link> links) {
        return Vec3.list(links.size(), k -> column.via(links.get(k)).vec());
    }

    static ShellElement triangle() {
        return element(rest(REST.own()), SIDES::part, vectors(OFFSET, TRIANGLE_VERTEX), TRIANGLE_EDGE);
    }

    static ShellElement corner() {
        return corner(rest(CORNER_REST.own()), CORNER_SIDES::part);
    }

    static ShellElement corner(ShellElement.Rest rest, IntFunction<Column.View> sides) {
        List<Vec3> offsets = Vec3.list(
                3, k -> k == 0 ? OFFSET.vec() : OFFSET.via(CORNER_VERTEX.get(k)).vec());
        return element(rest, sides, offsets, CORNER_EDGE);
    }

    private static ShellElement element(
            ShellElement.Rest rest, IntFunction<Column.View> sides, List<Vec3> offsets, List<Link> edges) {
        List<ShellElement.Side> spans = IntStream.range(0, 3)
                .mapToObj(sides)
                .map(side -> new ShellElement.Side(side.vec(), side.get(3), side.get(4)))
                .toList();
        return new ShellElement(rest, spans, offsets, vectors(DIRECTOR, edges), Setting.RATE.real());
    }

    static ShellElement.Rest rest(Column.View rest) {
        return new ShellElement.Rest(
                new Membrane(Vec3.list(3, m -> rest.vec(12 + 3 * m)), List.of(yarn(rest, 22), yarn(rest, 24))),
                new Sym(rest.range(0, 6)),
                rest.range(6, 3),
                rest.range(9, 3),
                rest.get(21));
    }

    private static Membrane.Yarn yarn(Column.View rest, int first) {
        return new Membrane.Yarn(rest.get(first), rest.get(first + 1));
    }

    /** The edge as it is now. */
    static Vec3 edge() {
        return EDGE_SPAN
                .vec()
                .add(OFFSET.via(EDGE_TO).vec().sub(OFFSET.via(EDGE_FROM).vec()));
    }

    /** From one linked vertex to another, as they are now. */
    static Vec3 between(Link from, Link to) {
        return between(ANCHOR.via(from), OFFSET.via(from), to);
    }

    static Vec3 between(Column.View anchor, Column.View offset, Link to) {
        return ANCHOR.via(to).vec().sub(anchor.vec()).add(OFFSET.via(to).vec().sub(offset.vec()));
    }

    /** The force of inertia, drag and loads on the vertex. */
    static Vec3 outerForce() {
        return LOAD.vec().sub(INERTIA.sym().mul(OFFSET.vec()));
    }

    static Real sumOfWings(Column parts, int index) {
        return WING.sum(parts.via(WING_PART).get(index));
    }
}
