package org.muslin.step;

import java.util.stream.IntStream;
import org.muslin.backend.Backend;
import org.muslin.backend.Column;
import org.muslin.backend.Kernel;
import org.muslin.backend.Link;
import org.muslin.backend.Memory;
import org.muslin.backend.Memory.Pass;
import org.muslin.backend.Tables;
import org.muslin.backend.Total;
import org.muslin.model.Model;
import org.muslin.search.Keys;

/** Contacts with convex bodies. The device finds the vertices near each; the host lists them when that changes. */
final class SolidContacts {
    /** The nearness of a vertex that starts the step within a body's surface. */
    private static final float TOUCHING = 2;

    final Keys keys = new Keys();

    private final Model model;
    private final Dials dials;
    private final Bodies bodies;
    private final ContactList list;
    private final Watched[] watched;
    private final Pass clearCensus;
    private final Pass census;
    private final Planes atStart;
    private final Planes atIterate;
    private final double longestEdge;
    private int listed;

    /** A body, with its own columns of the vertices' nearness now and when they were listed. */
    private static final class Watched {
        final int body;
        final boolean free;
        final Memory scope;
        final Pass detect;
        final float[] nearness;
        boolean anyNear;

        Watched(int body, boolean free, Memory memory, Backend backend) {
            this.free = free;
            this.body = body;
            Tables own = new Tables();
            own.link(Link.DETECTED)[0] = body;
            nearness = new float[memory.length(Column.NEARNESS)];
            scope = memory.scope()
                    .load(own)
                    .alias(Column.NEARNESS, backend.floats())
                    .alias(Column.LISTED, backend.floats());
            scope.column(Column.NEARNESS).reserve(nearness.length);
            scope.column(Column.LISTED).reserve(nearness.length);
            detect = scope.pass(Kernel.DETECT);
        }
    }

    private record Planes(Pass onVertices, Pass onEdges, Pass onFaces, Pass underCorners, Pass touch) {
        Planes(Memory locating, Pass touch) {
            this(
                    locating.pass(Kernel.LOCATE_ON_VERTICES),
                    locating.pass(Kernel.LOCATE_ON_EDGES),
                    locating.pass(Kernel.LOCATE_ON_FACES),
                    locating.pass(Kernel.LOCATE_UNDER_CORNERS),
                    touch);
        }

        void run(ContactList list) {
            list.run(onVertices, Keys.ON_VERTEX, Keys.ON_VERTEX);
            list.run(onEdges, Keys.ON_EDGE, Keys.ON_EDGE);
            list.run(onFaces, Keys.ON_FACE, Keys.ON_FACE);
            list.run(underCorners, Keys.AT_CORNER, Keys.AT_CORNER);
            list.run(touch, Keys.ON_VERTEX, Keys.AT_CORNER);
        }
    }

    SolidContacts(Model model, Memory memory, Backend backend, Dials dials, Bodies bodies, ContactList list) {
        this.model = model;
        this.dials = dials;
        this.bodies = bodies;
        this.list = list;
        watched = IntStream.range(0, bodies.count())
                .filter(bodies::solid)
                .mapToObj(body -> new Watched(body, bodies.free(body), memory, backend))
                .toArray(Watched[]::new);
        longestEdge = IntStream.range(0, 3 * model.triangleCount())
                .mapToDouble(i -> model.side(i / 3, i % 3).length())
                .max()
                .orElse(0);
        clearCensus = memory.pass(Kernel.CLEAR_CENSUS);
        census = memory.sum(Column.CENSUS, Total.MISSING);
        Memory start = memory.scope()
                .alias(Column.OFFSET, memory.column(Column.START))
                .alias(Column.END_POSE, memory.column(Column.START_POSE));
        atStart = new Planes(start, memory.pass(Kernel.TOUCH));
        atIterate = new Planes(memory, memory.pass(Kernel.RETOUCH));
    }

    boolean any() {
        return watched.length > 0;
    }

    void reset() {
        keys.clear();
        listed = 0;
        for (Watched body : watched) body.scope.column(Column.LISTED).clear();
    }

    /** Counts the pairs of vertex and body that are wrongly listed or unlisted. */
    void survey() {
        if (!any()) return;
        clearCensus.run();
        for (Watched body : watched) body.detect.run();
        census.run();
    }

    /** Acts on the fetched survey, and says whether it made new keys. */
    boolean update() {
        if (dials.get(Total.MISSING) == 0 && 2 * dials.get(Total.STALE) <= listed) return false;
        listed = 0;
        for (Watched body : watched) {
            body.scope.column(Column.NEARNESS).read(body.nearness, body.nearness.length);
            body.scope.column(Column.LISTED).write(body.nearness, body.nearness.length);
            int before = listed;
            for (int v = 0; v < model.vertexCount(); v++) listed += body.nearness[v] > 0 ? 1 : 0;
            body.anyNear = listed > before;
        }
        keys.clear();
        list(Keys.ON_VERTEX, model.vertexCount());
        list(Keys.ON_EDGE, model.edges().count());
        list(Keys.ON_FACE, model.triangleCount());
        for (Watched body : watched) {
            // One face could rest on several corners of a small body, and would rock on the nearest alone.
            for (int corner = 0;
                    corner < 8 && body.anyNear && bodies.footprint(body.body) < longestEdge;
                    corner += bodies.cornerStride(body.body)) {
                for (int face = 0; face < model.triangleCount(); face++) {
                    if (wanted(Keys.ON_FACE, face, body)) keys.add(Keys.AT_CORNER, 8 * body.body + corner, face);
                }
            }
        }
        return true;
    }

    private void list(int kind, int primitives) {
        for (Watched body : watched) {
            if (kind != Keys.ON_VERTEX && bodies.flat(body.body))
                continue; // what has its vertices above a plane is above it
            for (int primitive = 0; primitive < primitives && body.anyNear; primitive++) {
                if (wanted(kind, primitive, body)) keys.add(kind, body.body, primitive);
            }
        }
    }

    /** A pin that holds a vertex inside a body wins: what hangs from it cannot be pushed out. */
    private boolean wanted(int kind, int primitive, Watched body) {
        float[] nearness = body.nearness;
        boolean near = false;
        boolean movable = body.free;
        for (int k = 0; k <= kind; k++) {
            int vertex = ContactList.vertexOnSolid(model, kind, primitive, k);
            boolean free = vertex < model.freeVertices();
            if (nearness[vertex] >= TOUCHING && (body.free ? list.tied(vertex, body.body) : !free)) return false;
            near |= nearness[vertex] > 0;
            movable |= free;
        }
        return near && movable;
    }

    /** Gives the contacts that have no plane the one from the step's start. */
    void touch() {
        atStart.run(list);
    }

    /** Moves the planes to the iterate. */
    void retouch() {
        atIterate.run(list);
    }

    void keep(Archive hints) {
        hints.keys("keys", keys);
        listed = hints.number("listed", listed);
        for (Watched body : watched) hints.in("body" + body.body).columns(body.scope, Column.LISTED);
    }
}
