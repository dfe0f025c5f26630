package org.muslin.step;

import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.muslin.backend.Backend;
import org.muslin.backend.Column;
import org.muslin.backend.Domain;
import org.muslin.backend.Kernel;
import org.muslin.backend.Link;
import org.muslin.backend.Memory;
import org.muslin.backend.Memory.Pass;
import org.muslin.backend.Tables;
import org.muslin.backend.Tiles;
import org.muslin.backend.Total;
import org.muslin.model.MeshBody;
import org.muslin.model.Surface;
import org.muslin.search.Keys;
import org.muslin.search.Search;
import org.muslin.search.Tangles;

/**
 * Contacts between triangles. The search finds the pairs within a margin, and runs again when a vertex has strayed from
 * it by more, so the list is always complete and a cloth at rest is never searched.
 */
final class PairContacts {
    final Keys keys = new Keys();

    private final Surface surface;
    private final Dials dials;
    private final ContactList list;
    private final Bodies bodies;
    /** Here the vertices are all those of the surface, the mesh bodies' too. */
    private final Memory scope;

    private final @Nullable Search search;
    private final Pass place;
    private final Pass mark;
    private final Pass commit;
    private final Pass stray;
    private final Pass furthest;
    private final Pass measureFaces;
    private final Pass measureEdges;
    private final Pass meetFaces;
    private final Pass meetEdges;

    private final Tables placed = new Tables();
    private final double[] xyz;
    private final Vector3d point = new Vector3d();
    private final double lastChange;
    private double placedStart;
    private double placedEnd;
    private boolean searched;

    private final Tangles tangles;
    /** Whether those have been looked for. */
    private boolean tangled;

    private float[] anchors = new float[0];
    private float[] offsets = new float[0];
    private final Tangles.Positions iterate = this::position;

    PairContacts(Surface surface, Memory memory, Backend backend, Dials dials, ContactList list, Bodies bodies) {
        this.bodies = bodies;
        this.surface = surface;
        this.dials = dials;
        this.list = list;
        tangles = new Tangles(surface);
        int firstBody = surface.bodyStart(0);
        Tables tables = new Tables().size(Domain.VERTEX, surface.vertexCount());
        tables.column(Column.ORIGIN);
        for (int v = 0; v < surface.vertexCount(); v++) {
            tables.setPrecisely(Column.ORIGIN, v, surface.origin(v));
        }
        int[] rows = tables.link(Link.VERTEX_PLACED);
        for (int v = firstBody; v < surface.vertexCount(); v++) rows[v] = v - firstBody;
        placed.size(Domain.PLACED, surface.vertexCount() - firstBody);
        placed.column(Column.PLACED_FROM);
        placed.column(Column.PLACED_TO);
        float[] spacing = tables.column(Column.SPACING);
        for (int v = 0; v < firstBody; v++) spacing[v] = surface.cell(v);
        scope = memory.scope().load(tables).load(placed);
        for (Column shared : List.of(Column.ANCHOR, Column.OFFSET, Column.START, Column.GUESS, Column.CORRECTION)) {
            memory.column(shared).reserve(scope.length(shared));
            scope.alias(shared, memory.column(shared));
        }
        boolean wanted = surface.objectCount() > 1 || (surface.objectCount() == 1 && surface.collide(0, 0));
        search = wanted ? new Search(surface, scope, backend) : null;
        place = scope.pass(Kernel.PLACE_BODIES);
        mark = scope.pass(Kernel.MARK_SEARCHED);
        commit = scope.pass(Kernel.COMMIT_SEARCHED);
        stray = scope.pass(Kernel.STRAY);
        furthest = scope.largest(Column.STRAYED, Total.STRAYED);
        measureFaces = scope.pass(Kernel.MEASURE_FACES);
        measureEdges = scope.pass(Kernel.MEASURE_EDGES);
        meetFaces = memory.pass(Kernel.MEET_FACES);
        meetEdges = memory.pass(Kernel.MEET_EDGES);
        xyz = new double
                [3
                        * surface.bodies().stream()
                                .mapToInt(MeshBody::vertexCount)
                                .max()
                                .orElse(0)];
        lastChange = surface.bodies().stream()
                .mapToDouble(MeshBody::lastChange)
                .max()
                .orElse(0);
    }

    boolean any() {
        return search != null;
    }

    /** The time after which no mesh body moves. */
    double lastChange() {
        return lastChange;
    }

    void reset() {
        keys.clear();
        searched = false;
        scope.column(Column.SEARCHED).clear();
        placedEnd = -1;
        tangled = false;
        tangles.couples.clear();
        if (search != null) search.reset();
    }

    /** Puts the mesh bodies' vertices where they are at the two ends of the step. */
    void place(double start, double end) {
        boolean same = Math.min(start, lastChange) == Math.min(placedStart, lastChange)
                && Math.min(end, lastChange) == Math.min(placedEnd, lastChange);
        if (same && !bodies.meshStrays(placedStart)) return;
        placedStart = start;
        placedEnd = end;
        place(Column.PLACED_FROM, placedStart);
        place(Column.PLACED_TO, placedEnd);
        scope.load(placed);
        if (search != null) search.bodiesMove();
        place.run(surface.bodyStart(0), surface.vertexCount());
    }

    /** The same again, where the solver may have moved a mesh. */
    void follow() {
        if (bodies.anyFreeMesh()) place(placedStart, placedEnd);
    }

    private void place(Column column, double time) {
        for (int b = 0, row = 0; b < surface.bodies().size(); b++) {
            MeshBody mesh = surface.bodies().get(b);
            mesh.vertices(time, xyz);
            bodies.carry(
                    mesh.body(),
                    time,
                    column == Column.PLACED_FROM,
                    xyz,
                    surface.bodyStart(b + 1) - surface.bodyStart(b));
            for (int v = 0; v < surface.bodyStart(b + 1) - surface.bodyStart(b); v++) {
                placed.setPrecisely(column, row++, point.set(xyz[3 * v], xyz[3 * v + 1], xyz[3 * v + 2]));
            }
        }
    }

    /** Measures how far the iterate has strayed from the last search. */
    void survey() {
        if (!any()) return;
        stray.run();
        furthest.run();
    }

    /**
     * Acts on the fetched survey, and says whether it made new keys. Only an iterate that may be the step's last is
     * worth a search: the others overshoot, and would list pairs that never meet.
     */
    boolean update(boolean last) {
        if (!last && searched) return false;
        if (search == null || (searched && dials.get(Total.STRAYED) <= 1)) return false;
        searched = true;
        mark.run();
        search.run(keys, tangled ? null : tangles.couples);
        if (!tangled) tangles.keepCrossed();
        tangled = true;
        tangles.leaveOut(keys);
        return true;
    }

    /** Works out what a new list's pairs need to know of the scene's start. */
    void measure() {
        list.run(measureFaces, Keys.VERTEX_FACE, Keys.VERTEX_FACE);
        list.run(measureEdges, Keys.EDGE_EDGE, Keys.EDGE_EDGE);
    }

    /** Tests each pair's path to the iterate, and gives it a plane. */
    void meet() {
        list.run(meetFaces, Keys.VERTEX_FACE, Keys.VERTEX_FACE);
        list.run(meetEdges, Keys.EDGE_EDGE, Keys.EDGE_EDGE);
    }

    void commit() {
        if (search == null) return;
        commit.run();
        if (tangles.couples.count() == 0) return;
        anchors = scope.read(Column.ANCHOR, anchors);
        offsets = scope.read(Column.OFFSET, offsets);
        if (!tangles.release(iterate)) return;
        search.reset();
        searched = false;
    }

    private void position(int vertex, Vector3d target) {
        for (int axis = 0; axis < 3; axis++) {
            int index = Tiles.index(Column.ANCHOR, vertex, axis);
            target.setComponent(axis, (double) anchors[index] + offsets[index]);
        }
    }

    void keep(Archive hints) {
        if (!any()) return;
        hints.keys("keys", keys);
        hints.columns(scope, Column.SEARCHED);
        searched = hints.flag("searched", searched);
        hints.keys("tangles", tangles.couples);
        tangled = hints.flag("tangled", tangled);
        if (hints.restoring()) tangles.changed();
        if (hints.changed()) searched = false; // a thicker cloth reaches further than the last search did
    }
}
