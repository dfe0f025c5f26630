package org.muslin.step;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.joml.Quaterniond;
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
import org.muslin.scene.Cloth;
import org.muslin.scene.Motion;
import org.muslin.scene.Pin;

/** Tells the device where pinned vertices and clamped directors are, worked out in double precision. */
final class Pins {
    /** A pin's motion, about the centre of its vertices' bounding box. */
    private record Frame(Motion motion, Vector3d pivot, Vector3d move, Quaterniond turn) {
        Vector3d carry(Vector3d point, Vector3d result) {
            return turn.transform(point.sub(pivot, result)).add(pivot).add(move);
        }

        Vector3d at(double time, Vector3d point) {
            motion.at(time, move, turn);
            return carry(point, new Vector3d());
        }
    }

    /** A position or a director at the start, and what carries it. */
    private record Held(Vector3d start, Frame frame) {}

    /** Two pins agree on a vertex if they never put it further apart than this, in m. */
    private static final double AGREEMENT = 1e-9;

    private final Memory memory;
    private final List<Frame> frames = new ArrayList<>();
    private final Held[] vertices;
    private final Held[] directors;
    private final Tables targets = new Tables();
    private final Vector3d result = new Vector3d();
    private final double lastKey;
    private double placed = -1;

    Pins(Model model, Memory memory) {
        this.memory = memory;
        Edges edges = model.edges();
        int free = model.freeVertices();
        vertices = new Held[model.vertexCount() - free];
        directors = new Held[edges.count() - edges.free()];
        for (int c = 0; c < model.scene().cloths().size(); c++) {
            for (Pin pin : model.scene().cloths().get(c).pins()) add(model, c, pin);
        }
        Tables links = new Tables().size(Domain.VERTEX, model.vertexCount()).size(Domain.EDGE, edges.count());
        int[] pinOf = links.link(Link.VERTEX_PIN);
        int[] clampOf = links.link(Link.EDGE_CLAMP);
        for (int i = 0; i < vertices.length; i++) pinOf[free + i] = i;
        for (int i = 0; i < directors.length; i++) {
            int edge = edges.free() + i;
            clampOf[edge] = i;
            directors[i] =
                    new Held(model.director(edge), vertices[Math.max(edges.from(edge), edges.to(edge)) - free].frame);
        }
        memory.load(links);
        targets.size(Domain.PIN, vertices.length).size(Domain.CLAMP, directors.length);
        targets.column(Column.PIN_POSITION);
        targets.column(Column.CLAMP_DIRECTOR);
        lastKey = keyTimes().max().orElse(0);
        place(0);
    }

    private void add(Model model, int index, Pin pin) {
        Cloth cloth = model.scene().cloths().get(index);
        int[] selected = cloth.select(pin.selection());
        double[] start = cloth.startPositions();
        Vector3d low = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d high = new Vector3d(Double.NEGATIVE_INFINITY);
        for (int v : selected) {
            low.min(result.set(start[3 * v], start[3 * v + 1], start[3 * v + 2]));
            high.max(result);
        }
        Frame frame = new Frame(pin.motion(), low.lerp(high, 0.5), new Vector3d(), new Quaterniond());
        frames.add(frame);
        for (int v : selected) {
            int vertex = model.vertexOf(index, v);
            if (vertex < 0) continue;
            Held earlier = vertices[vertex - model.freeVertices()];
            if (earlier != null && !agree(earlier, frame)) {
                throw new InputException("Two pins of cloth " + Words.quote(cloth.name()) + " hold its vertex " + v
                        + " and move differently. Make their selections distinct, or give them the same motion.");
            }
            vertices[vertex - model.freeVertices()] = new Held(model.position(vertex), frame);
        }
    }

    /** Compares at each key, and part of the way to it, where whole turns differ. */
    private static boolean agree(Held held, Frame other) {
        return DoubleStream.concat(
                        DoubleStream.of(held.frame.motion.keyTimes()), DoubleStream.of(other.motion.keyTimes()))
                .flatMap(time -> DoubleStream.of(time, time / Math.E))
                .allMatch(time -> held.frame.at(time, held.start).distance(other.at(time, held.start)) <= AGREEMENT);
    }

    DoubleStream keyTimes() {
        return frames.stream().filter(f -> f.motion.moves()).flatMapToDouble(f -> DoubleStream.of(f.motion.keyTimes()));
    }

    void place(double time) {
        if (Math.min(time, lastKey) == placed) return;
        placed = Math.min(time, lastKey);
        for (int i = 0; i < frames.size(); i++) frames.get(i).motion.at(placed, frames.get(i).move, frames.get(i).turn);
        for (int i = 0; i < vertices.length; i++) {
            targets.setPrecisely(Column.PIN_POSITION, i, vertices[i].frame.carry(vertices[i].start, result));
        }
        for (int i = 0; i < directors.length; i++) {
            targets.set(Column.CLAMP_DIRECTOR, i, 0, directors[i].frame.turn.transform(directors[i].start, result));
        }
        memory.load(targets);
    }
}
