package org.muslin.step;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
import org.muslin.scene.Carrier;
import org.muslin.scene.Carrier.Rider;
import org.muslin.scene.Cloth;
import org.muslin.scene.Pin;

/** Tells the device where pinned vertices and clamped directors are, worked out in double precision. */
final class Pins {
    /** A point that a pin holds, and what carries it. */
    private record Held(Carrier carrier, Rider rider) {
        Vector3d at(double time) {
            carrier.moveTo(time);
            return rider.position(new Vector3d());
        }
    }

    /** A director at the start, and the point that it turns with. */
    private record Clamped(Vector3d start, Rider rider) {}

    /** Two pins agree on a vertex if they never put it further apart than this, in m. */
    private static final double AGREEMENT = 1e-9;

    private final Memory memory;
    private final List<Carrier> carriers = new ArrayList<>();
    private final Map<String, Carrier> followed = new HashMap<>();
    private final Held[] vertices;
    private final Clamped[] directors;
    private final Tables targets = new Tables();
    private final Vector3d result = new Vector3d();
    private final double lastKey;
    private double placed = -1;

    Pins(Model model, Memory memory) {
        this.memory = memory;
        Edges edges = model.edges();
        int free = model.freeVertices();
        vertices = new Held[model.vertexCount() - free];
        directors = new Clamped[edges.count() - edges.free()];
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
            directors[i] = new Clamped(
                    model.director(edge), vertices[Math.max(edges.from(edge), edges.to(edge)) - free].rider);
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
        Carrier carrier = pin.follow()
                .map(name -> followed.computeIfAbsent(
                        name, body -> Carrier.of(model.scene().body(body))))
                .orElseGet(() -> Carrier.of(pin.motion(), low.lerp(high, 0.5)));
        if (!carriers.contains(carrier)) carriers.add(carrier);
        for (int v : selected) {
            int vertex = model.vertexOf(index, v);
            if (vertex < 0) continue;
            Held earlier = vertices[vertex - model.freeVertices()];
            Held held = new Held(carrier, carrier.carry(model.position(vertex)));
            if (earlier != null && earlier.carrier != carrier && !agree(earlier, held)) {
                throw new InputException("Two pins of cloth " + Words.quote(cloth.name()) + " hold its vertex " + v
                        + " and move differently. Make their selections distinct, or give them the same motion.");
            }
            vertices[vertex - model.freeVertices()] = held;
        }
    }

    /** Compares at each key, and part of the way to it, where whole turns differ. */
    private static boolean agree(Held held, Held other) {
        return DoubleStream.concat(DoubleStream.of(held.carrier.keyTimes()), DoubleStream.of(other.carrier.keyTimes()))
                .flatMap(time -> DoubleStream.of(time, time / Math.E))
                .allMatch(time -> held.at(time).distance(other.at(time)) <= AGREEMENT);
    }

    DoubleStream keyTimes() {
        return carriers.stream().flatMapToDouble(carrier -> DoubleStream.of(carrier.keyTimes()));
    }

    void place(double time) {
        if (Math.min(time, lastKey) == placed) return;
        placed = Math.min(time, lastKey);
        for (int i = 0; i < carriers.size(); i++) carriers.get(i).moveTo(placed);
        for (int i = 0; i < vertices.length; i++) {
            targets.setPrecisely(Column.PIN_POSITION, i, vertices[i].rider.position(result));
        }
        for (int i = 0; i < directors.length; i++) {
            targets.set(Column.CLAMP_DIRECTOR, i, 0, directors[i].rider.turned(directors[i].start, result));
        }
        memory.load(targets);
    }
}
