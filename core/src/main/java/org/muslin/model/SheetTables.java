package org.muslin.model;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.muslin.backend.Column;
import org.muslin.backend.Domain;
import org.muslin.backend.Entries;
import org.muslin.backend.Link;
import org.muslin.backend.Tables;
import org.muslin.backend.Tiles;

/** The model as the columns and links that the shell's kernels read. */
public final class SheetTables {
    private static final List<Link> TRIANGLE_VERTEX =
            List.of(Link.TRIANGLE_VERTEX_0, Link.TRIANGLE_VERTEX_1, Link.TRIANGLE_VERTEX_2);
    private static final List<Link> TRIANGLE_EDGE =
            List.of(Link.TRIANGLE_EDGE_0, Link.TRIANGLE_EDGE_1, Link.TRIANGLE_EDGE_2);
    private static final List<Link> CORNER_EDGE = List.of(Link.CORNER_EDGE_0, Link.CORNER_EDGE_1, Link.CORNER_EDGE_2);
    private static final List<Link> CORNER_PART = List.of(Link.CORNER_PART_0, Link.CORNER_PART_1, Link.CORNER_PART_2);

    /** Where each part of a rest shape starts, after the bending stiffness. Those before the damping are by side. */
    private static final int COS = 6;

    private static final int SIN = 9;
    private static final int MODES = 12;
    private static final int DAMPING = 21;
    private static final int YARNS = 22;

    private SheetTables() {}

    private static Tables sized(Model model) {
        return new Tables()
                .size(Domain.VERTEX, model.vertexCount())
                .size(Domain.EDGE, model.edges().count())
                .size(Domain.TRIANGLE, model.triangleCount());
    }

    /** The mesh and its rest shape. If {@code lean}, corners get a link to their triangle's in place of a copy. */
    public static Tables constants(Model model, boolean lean) {
        Tables tables = sized(model);
        Edges edges = model.edges();
        int[] vertexOfCorner = new int[3 * model.triangleCount()];
        int[] edgeOfSide = new int[vertexOfCorner.length];
        Arrays.setAll(vertexOfCorner, i -> model.vertex(i / 3, i));
        Arrays.setAll(edgeOfSide, i -> edges.ofSide(i / 3, i % 3));
        int[] corners = Entries.of(tables, Domain.CORNER, model.vertexCount(), vertexOfCorner);
        int[] wings = Entries.of(tables, Domain.WING, edges.count(), edgeOfSide);

        float[] shears = new float[corners.length];
        float[] bendings = new float[corners.length];
        IntConsumer fill = t -> {
            RestTriangle rest = new RestTriangle(model, t);
            Matrix3d bending = rest.bending();
            setRest(tables, model, t, rest, bending);
            tables.setPrecisely(Column.REST_SQUARES, t, rest.squaredLengths());
            for (int k = 0; k < 3; k++) {
                int vertex = model.vertex(t, k);
                int corner = corners[3 * t + k];
                tables.link(TRIANGLE_VERTEX.get(k))[t] = vertex;
                tables.link(TRIANGLE_EDGE.get(k))[t] = edges.ofSide(t, k);
                tables.set(Column.SIGNS, t, k, edges.from(edges.ofSide(t, k)) == model.vertex(t, k + 1) ? 1 : -1);
                tables.link(Link.WING_PART)[wings[3 * t + k]] = Tiles.part(t, k);
                tables.link(Link.CORNER_VERTEX_1)[corner] = model.vertex(t, k + 1);
                tables.link(Link.CORNER_VERTEX_2)[corner] = model.vertex(t, k + 2);
                for (int j = 0; j < 3; j++) {
                    tables.link(CORNER_EDGE.get(j))[corner] = edges.ofSide(t, (k + j) % 3);
                    tables.link(CORNER_PART.get(j))[corner] = Tiles.part(t, (k + j) % 3);
                }
                if (lean) {
                    tables.link(Link.CORNER_TRIANGLE)[corner] = t;
                    tables.set(Column.CORNER_PLACE, corner, 0, k);
                } else {
                    copyRest(tables, t, k, corner);
                }
                shears[3 * t + k] = (float) rest.shearAt(k);
                bendings[3 * t + k] = (float) rest.bendingAt(bending, k);
            }
        };
        // The first triangle makes every array, and each of the rest writes only rows of its own.
        if (model.triangleCount() > 0) fill.accept(0);
        IntStream.range(1, model.triangleCount()).parallel().forEach(fill);
        for (int i = 0; i < corners.length; i++) {
            tables.column(Column.SHEAR)[vertexOfCorner[i]] += shears[i];
            tables.column(Column.SURFACE)[Tiles.index(Column.SURFACE, vertexOfCorner[i], 1)] += bendings[i];
        }
        for (int v = 0; v < model.vertexCount(); v++) {
            tables.set(Column.MASS, v, 0, model.mass(v));
            tables.set(Column.FREE, v, 0, v < model.freeVertices() ? 1 : 0);
            tables.set(Column.DECAY, v, 0, model.cloth(v).damping().linear());
            tables.set(Column.SURFACE, v, 0, model.material(v).thickness() / 2);
        }
        for (int e = 0; e < edges.count(); e++) {
            tables.link(Link.EDGE_FROM)[e] = edges.from(e);
            tables.link(Link.EDGE_TO)[e] = edges.to(e);
            tables.set(Column.EDGE_FREE, e, 0, e < edges.free() ? 1 : 0);
        }
        return tables;
    }

    /** The place of an entry of a symmetric matrix, in a lower triangle stored by rows. */
    private static int packed(int i, int j) {
        return i < j ? packed(j, i) : i * (i + 1) / 2 + j;
    }

    private static void setRest(Tables tables, Model model, int triangle, RestTriangle rest, Matrix3d bending) {
        Matrix3d modes = rest.modes();
        for (int i = 0; i < 3; i++) {
            for (int j = 0; j <= i; j++) tables.set(Column.REST, triangle, packed(i, j), bending.get(i, j));
            Vector3d director = model.restDirector(model.edges().ofSide(triangle, i));
            tables.set(Column.REST, triangle, COS + i, rest.cos(director));
            tables.set(Column.REST, triangle, SIN + i, rest.sin(i, director));
            tables.set(Column.REST, triangle, MODES + 3 * i, modes.getRow(i, new Vector3d()));
        }
        tables.set(
                Column.REST,
                triangle,
                DAMPING,
                model.material(model.vertex(triangle, 0)).damping());
        for (int yarn = 0; yarn < 2; yarn++) {
            Yarn mode = rest.mode(yarn);
            tables.set(Column.REST, triangle, YARNS + 2 * yarn, mode.slack());
            tables.set(Column.REST, triangle, YARNS + 2 * yarn + 1, mode.crowding());
        }
    }

    /** The triangle's rest shape, numbered from its corner {@code first}. */
    private static void copyRest(Tables tables, int triangle, int first, int corner) {
        float[] from = tables.column(Column.REST);
        float[] to = tables.column(Column.CORNER_REST);
        int source = Tiles.index(Column.REST, triangle, 0);
        int target = Tiles.index(Column.CORNER_REST, corner, 0);
        for (int i = 0; i < 3; i++) {
            for (int j = 0; j <= i; j++) {
                to[target + packed(i, j) * Tiles.SIZE] =
                        from[source + packed((first + i) % 3, (first + j) % 3) * Tiles.SIZE];
            }
            for (int list = COS; list < DAMPING; list += 3) {
                to[target + (list + i) * Tiles.SIZE] = from[source + (list + (first + i) % 3) * Tiles.SIZE];
            }
        }
        for (int i = DAMPING; i < Column.REST.width(); i++) to[target + i * Tiles.SIZE] = from[source + i * Tiles.SIZE];
    }

    /** The state at time zero. */
    public static Tables start(Model model) {
        Tables tables = sized(model);
        for (Column zero : List.of(Column.VELOCITY_CHANGE, Column.PRESSED, Column.STRAIN)) tables.zero(zero);
        for (int v = 0; v < model.vertexCount(); v++) {
            tables.setPrecisely(Column.POSITION, v, model.position(v));
            if (v >= model.freeVertices()) continue;
            tables.set(Column.VELOCITY, v, 0, model.cloth(v).velocity());
            tables.set(Column.MEAN_VELOCITY, v, 0, model.cloth(v).velocity());
            tables.set(Column.ACCELERATION, v, 0, model.scene().gravity());
        }
        for (int e = 0; e < model.edges().count(); e++) tables.set(Column.LAST_DIRECTOR, e, 0, model.director(e));
        for (int t = 0; t < model.triangleCount(); t++) {
            if (model.cloth(model.vertex(t, 0)).startsInRestShape()) continue;
            StartStrain strain = new StartStrain(model, t);
            tables.set(Column.STRAIN, t, 0, strain.stretches);
            tables.set(Column.STRAIN, t, 3, strain.bends);
        }
        return tables;
    }
}
