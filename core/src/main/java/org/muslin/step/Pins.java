package org.muslin.step;

import java.util.stream.DoubleStream;
import org.joml.Vector3d;
import org.muslin.backend.Column;
import org.muslin.backend.Domain;
import org.muslin.backend.Link;
import org.muslin.backend.Memory;
import org.muslin.backend.Tables;
import org.muslin.input.InputException;
import org.muslin.input.Words;
import org.muslin.model.Edges;
import org.muslin.model.Model;
import org.muslin.rigid.Guide;
import org.muslin.rigid.Guides;
import org.muslin.scene.Cloth;
import org.muslin.scene.Pin;

/** Tells the device where pinned vertices and clamped directors are, worked out in double precision. */
final class Pins {
    /** A director at the start, and the point that it turns with. */
    private record Clamped(Vector3d start, Guide.Point point) {}

    /** Two pins agree on a vertex if they never put it further apart than this, in m. */
    private static final double AGREEMENT = 1e-9;

    private final Memory memory;
    private final Guides guides;
    private final Guide.Point[] vertices;
    private final Clamped[] directors;
    private final Tables targets = new Tables();
    private final Vector3d result = new Vector3d();
    private double placed = -1;
    private int placedVersion;

    Pins(Model model, Memory memory, Guides guides) {
        this.guides = guides;
        this.memory = memory;
        Edges edges = model.edges();
        int free = model.freeVertices();
        vertices = new Guide.Point[model.vertexCount() - free];
        directors = new Clamped[edges.count() - edges.free()];
        for (int c = 0; c < model.scene().cloths().size(); c++) {
            for (Pin pin : model.scene().cloths().get(c).pins()) {
                if (!model.scene().pulls(pin)) add(model, c, pin);
            }
        }
        Tables links = new Tables().size(Domain.VERTEX, model.vertexCount()).size(Domain.EDGE, edges.count());
        int[] pinOf = links.link(Link.VERTEX_PIN);
        int[] clampOf = links.link(Link.EDGE_CLAMP);
        for (int i = 0; i < vertices.length; i++) pinOf[free + i] = i;
        for (int i = 0; i < directors.length; i++) {
            int edge = edges.free() + i;
            clampOf[edge] = i;
            directors[i] =
                    new Clamped(model.director(edge), vertices[Math.max(edges.from(edge), edges.to(edge)) - free]);
        }
        memory.load(links);
        targets.size(Domain.PIN, vertices.length).size(Domain.CLAMP, directors.length);
        targets.column(Column.PIN_POSITION);
        targets.column(Column.CLAMP_DIRECTOR);
        place(0);
    }

    private void add(Model model, int index, Pin pin) {
        Cloth cloth = model.scene().cloths().get(index);
        int[] selected = cloth.select(pin.selection());
        Guide guide = guides.add(pin, cloth.startPositions(), selected);
        for (int v : selected) {
            int vertex = model.vertexOf(index, v);
            if (vertex < 0) continue;
            Guide.Point earlier = vertices[vertex - model.freeVertices()];
            Guide.Point held = guide.carry(model.position(vertex));
            if (earlier != null && earlier.guide() != guide && !agree(earlier, held)) {
                throw new InputException("Two pins of cloth " + Words.quote(cloth.name()) + " hold its vertex " + v
                        + " and move differently. Make their selections distinct, or give them the same motion.");
            }
            vertices[vertex - model.freeVertices()] = held;
        }
    }

    /** Compares at each key, and part of the way to it, where whole turns differ. */
    private static boolean agree(Guide.Point held, Guide.Point other) {
        return DoubleStream.concat(
                        DoubleStream.of(held.guide().keyTimes()),
                        DoubleStream.of(other.guide().keyTimes()))
                .flatMap(time -> DoubleStream.of(time, time / Math.E))
                .allMatch(time -> held.at(time, new Vector3d()).distance(other.at(time, new Vector3d())) <= AGREEMENT);
    }

    DoubleStream keyTimes() {
        return guides.keyTimes();
    }

    void place(double time) {
        if (Math.min(time, guides.lastChange()) == placed && placedVersion == guides.version()) return;
        placed = Math.min(time, guides.lastChange());
        placedVersion = guides.version();
        for (int i = 0; i < vertices.length; i++) {
            targets.setPrecisely(Column.PIN_POSITION, i, vertices[i].at(placed, result));
        }
        for (int i = 0; i < directors.length; i++) {
            targets.set(Column.CLAMP_DIRECTOR, i, 0, directors[i].point.turned(placed, directors[i].start, result));
        }
        memory.load(targets);
    }

    /** Puts the pinned vertices where their guides have them, after one of those has jumped. */
    void jump(double time) {
        if (vertices.length == 0) return;
        Tables state = new Tables().size(Domain.VERTEX, memory.rows(Domain.VERTEX));
        memory.read(Column.POSITION, state.column(Column.POSITION));
        int free = memory.rows(Domain.VERTEX) - vertices.length;
        for (int i = 0; i < vertices.length; i++) {
            state.setPrecisely(Column.POSITION, free + i, vertices[i].at(time, result));
        }
        memory.load(state);
    }
}
