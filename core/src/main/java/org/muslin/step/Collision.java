package org.muslin.step;

import org.muslin.backend.Backend;
import org.muslin.backend.Column;
import org.muslin.backend.Kernel;
import org.muslin.backend.Memory;
import org.muslin.backend.Memory.Pass;
import org.muslin.backend.Total;
import org.muslin.model.Model;
import org.muslin.model.Surface;
import org.muslin.rigid.Mechanism;

/** Keeps the contacts complete and their planes current as the iterate moves. Each call fetches the totals. */
final class Collision {
    /** Each round stops at least one more vertex, and a few are enough unless a body itself is crossing. */
    private static final int MOST_ROUNDS = 50;

    final Ties ties;
    final Coupling coupling;

    /** Runs before the planes move under what may be a step's last iterate, while their forces are still in balance. */
    Runnable witness = () -> {};

    private final Memory memory;
    private final Bodies bodies;
    private final Momentum momentum;
    private final Pass poseTies;
    private final boolean idle;
    private final Dials dials;
    private final ContactList list;
    private final SolidContacts solids;
    private final PairContacts pairs;
    private final Pass forget;
    private final Pass fit;
    private final Pass holdBack;

    Collision(Model model, Memory memory, Backend backend, Dials dials, Bodies bodies, Mechanism mechanism) {
        this.bodies = bodies;
        this.memory = memory;
        this.dials = dials;
        Surface surface = new Surface(model);
        ties = new Ties(model, memory, mechanism.parts);
        list = new ContactList(model, surface, memory, backend, bodies, ties, mechanism.balance.mass());
        coupling = new Coupling(mechanism, memory, list);
        momentum = new Momentum(model, memory, mechanism.parts, ties);
        poseTies = memory.pass(Kernel.POSE_TIES);
        solids = new SolidContacts(model, memory, backend, dials, bodies, list);
        pairs = new PairContacts(surface, memory, backend, dials, list, bodies);
        idle = model.vertexCount() == 0 || (!solids.any() && !pairs.any() && ties.count() == 0);
        forget = memory.pass(Kernel.FORGET_CONTACTS);
        fit = memory.largest(Column.FIT, Total.DEPTH);
        holdBack = memory.pass(Kernel.HOLD_BACK);
    }

    ContactList list() {
        return list;
    }

    double lastChange() {
        return pairs.lastChange();
    }

    void reset() {
        list.clear();
        ties.reset();
        solids.reset();
        pairs.reset();
    }

    /** Finds the contacts of a posed step. */
    void begin(double start, double end) {
        if (idle) return;
        pairs.place(start, end);
        forget.run();
        complete(pairs.keys.count() > 0);
        solids.touch();
        finish();
    }

    /** Follows the iterate. If it may be the {@code last} of the step, the list is made complete. */
    void follow(boolean last) {
        if (idle) return;
        if (last) witness.run();
        bodies.follow();
        pairs.follow();
        solids.retouch();
        if (complete(last)) solids.touch();
        finish();
    }

    /** Lists whatever the iterate may touch, pairs only if it is to {@code search}, and says whether the list changed. */
    private boolean complete(boolean search) {
        solids.survey();
        pairs.survey();
        dials.fetch();
        boolean newSolids = solids.update();
        boolean newPairs = pairs.update(search);
        if (!(newSolids || newPairs) || !list.replace(solids.keys, pairs.keys)) return false;
        pairs.measure();
        return true;
    }

    private void finish() {
        pairs.meet();
        coupling.aim();
        if (ties.count() > 0) {
            ties.place();
            poseTies.run(list.touching(), list.count());
        }
        fit.run();
        dials.fetch();
    }

    /** Leaves whatever would cross where it started the step. */
    void holdBack() {
        follow(true);
        for (int round = 0; round < MOST_ROUNDS && dials.get(Total.CROSSED) > 0; round++) {
            holdBack.run();
            follow(true);
        }
    }

    void commit() {
        pairs.commit();
        ties.commit();
        momentum.keep();
    }

    void keep(Archive hints) {
        ties.keep(hints.in("ties"));
        solids.keep(hints.in("solids"));
        pairs.keep(hints.in("pairs"));
        if (hints.restoring() && list.replace(solids.keys, pairs.keys)) pairs.measure();
        hints.columns(memory, Column.GRIP, Column.CONSTRAINT, Column.FIT, Column.WEIGHTS);
    }
}
