package org.muslin.step;

import org.muslin.backend.Backend;
import org.muslin.backend.Column;
import org.muslin.backend.Domain;
import org.muslin.backend.Kernel;
import org.muslin.backend.Link;
import org.muslin.backend.Memory;
import org.muslin.backend.Memory.Pass;
import org.muslin.backend.Tables;
import org.muslin.backend.Total;
import org.muslin.model.Model;

/** Keeps the contacts with bodies up to date. The device finds what is near; the host lists it when that changes. */
final class Collision {
    private final Dials dials;
    private final ContactList list;
    /** A scope for each body. */
    private final Memory[] scopes;

    private final Pass[] detect;
    private final float[][] nearness;
    private final Pass clearCensus;
    private final Pass census;
    private final Pass fit;
    private final Planes atStart;
    private final Planes atIterate;
    private int listed;

    private record Planes(Pass onEdges, Pass onFaces, Pass touch) {
        void run(ContactList list) {
            onEdges.run(list.end(1), list.end(2));
            onFaces.run(list.end(2), list.end(3));
            touch.run();
        }
    }

    Collision(Model model, Memory memory, Backend backend, Dials dials, Bodies bodies) {
        this.dials = dials;
        list = new ContactList(model, memory, backend, bodies);
        scopes = new Memory[model.scene().bodies().size()];
        detect = new Pass[scopes.length];
        nearness = new float[scopes.length][];
        for (int b = 0; b < scopes.length; b++) {
            Tables own = new Tables();
            own.link(Link.DETECTED)[0] = b;
            nearness[b] = new float[memory.length(Column.NEARNESS)];
            scopes[b] = memory.scope()
                    .load(own)
                    .alias(Column.NEARNESS, backend.floats())
                    .alias(Column.LISTED, backend.floats());
            scopes[b].column(Column.NEARNESS).reserve(nearness[b].length);
            scopes[b].column(Column.LISTED).reserve(nearness[b].length);
            detect[b] = scopes[b].pass(Kernel.DETECT);
        }
        clearCensus = memory.pass(Kernel.CLEAR_CENSUS);
        census = memory.sum(Column.CENSUS, Total.MISSING);
        fit = memory.largest(Column.FIT, Total.DEPTH);
        Memory start = memory.scope()
                .alias(Column.OFFSET, memory.column(Column.START))
                .alias(Column.END_POSE, memory.column(Column.START_POSE));
        atStart = new Planes(
                start.pass(Kernel.LOCATE_ON_EDGES), start.pass(Kernel.LOCATE_ON_FACES), memory.pass(Kernel.TOUCH));
        atIterate = new Planes(
                memory.pass(Kernel.LOCATE_ON_EDGES), memory.pass(Kernel.LOCATE_ON_FACES), memory.pass(Kernel.RETOUCH));
    }

    ContactList list() {
        return list;
    }

    void reset() {
        list.clear();
        listed = 0;
        for (Memory scope : scopes) scope.column(Column.LISTED).clear();
    }

    /** Finds the contacts of a posed step, with their planes at its start, and fetches the totals. */
    void begin() {
        if (scopes.length == 0) return;
        survey(atStart);
        if (dials.get(Total.MISSING) > 0 || 2 * dials.get(Total.STALE) > listed) relist();
    }

    /** Moves the planes to the iterate and fetches the totals. Returns false if it has met something new. */
    boolean follow() {
        if (scopes.length == 0) return true;
        survey(atIterate);
        if (dials.get(Total.MISSING) == 0) return true;
        relist();
        return false;
    }

    private void survey(Planes planes) {
        clearCensus.run();
        for (Pass pass : detect) pass.run();
        census.run();
        place(planes);
    }

    private void place(Planes planes) {
        planes.run(list);
        fit.run();
        dials.fetch();
    }

    private void relist() {
        listed = 0;
        for (int b = 0; b < scopes.length; b++) {
            scopes[b].column(Column.NEARNESS).read(nearness[b], nearness[b].length);
            scopes[b].column(Column.LISTED).write(nearness[b], nearness[b].length);
            for (int v = 0; v < scopes[b].rows(Domain.VERTEX); v++) listed += nearness[b][v] > 0 ? 1 : 0;
        }
        list.rebuild(nearness);
        place(atStart);
    }
}
