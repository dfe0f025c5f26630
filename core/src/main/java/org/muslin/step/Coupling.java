package org.muslin.step;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.muslin.backend.Column;
import org.muslin.backend.Domain;
import org.muslin.backend.Entries;
import org.muslin.backend.Kernel;
import org.muslin.backend.Link;
import org.muslin.backend.Memory;
import org.muslin.backend.Memory.Pass;
import org.muslin.backend.Tables;
import org.muslin.backend.Tiles;
import org.muslin.rigid.Compliance;
import org.muslin.rigid.Cradle;
import org.muslin.rigid.Mechanism;
import org.muslin.rigid.Unknown;

/**
 * Solves the mechanism together with the cloth. The mechanism is always in balance with the cloth's contacts as they were
 * last linearised, and the correction takes it along by its compliance. Each method does nothing, and launches nothing,
 * unless cloth is near something free.
 */
final class Coupling {
    /**
     * How many times closer than the cloth a mover is solved. Cloth forgets an error, but a rolling ball keeps each one as
     * speed.
     */
    private static final double STRICTER = 10;

    private final Mechanism mechanism;
    private final Memory memory;
    private final ContactList list;
    private final Compliance compliance;
    private final Unknown[] movers;
    private final int[] rows;

    private final Pass bear;
    private final Pass aim;
    private final Pass press;
    private final Pass measureBundles;
    private final Pass measureBodies;
    private final Pass shift;
    private final Pass push;
    private final Pass loadBundles;
    private final Pass loadBodies;
    private final Pass yieldBodies;
    private final Pass yieldContacts;

    private final Tables blocks = new Tables();
    private final Entries gives = new Entries(blocks, Domain.GIVE);
    private final Compliance.Sink sink = new Blocks();
    private final Tables twists = new Tables();
    /** Each mover's twist since it was measured, as far as the contacts have been shifted by it. */
    private final double[] shifted;

    private final double[] spring = new double[Column.BODY_SPRING.width()];
    private final double[] load = new double[Cradle.SIZE];
    private float[] springs = new float[0];
    private float[] loads = new float[0];

    /** Whether the linearisation has a mover in it, and whether the load of its solution has been read. */
    private boolean engaged;

    private boolean loaded;

    Coupling(Mechanism mechanism, Memory memory, ContactList list) {
        this.mechanism = mechanism;
        this.memory = memory;
        this.list = list;
        compliance = new Compliance(mechanism);
        int count = mechanism.parts.moverCount();
        rows = IntStream.range(0, count)
                .filter(m -> mechanism.parts.mover(m) instanceof Unknown)
                .toArray();
        movers = Arrays.stream(rows)
                .mapToObj(m -> (Unknown) mechanism.parts.mover(m))
                .toArray(Unknown[]::new);
        shifted = new double[Cradle.SIZE * movers.length];
        twists.size(Domain.BODY, count).column(Column.BODY_TWIST);
        gives.begin(count);
        gives.layOut();
        blocks.link(Link.GIVE_LOADED);
        blocks.column(Column.BODY_COMPLIANCE);
        memory.load(blocks).load(twists);

        bear = memory.pass(Kernel.BEAR_ON_VERTICES);
        aim = memory.pass(Kernel.AIM_CONTACTS);
        press = memory.pass(Kernel.PRESS_CONTACTS);
        measureBundles = memory.pass(Kernel.MEASURE_BUNDLES);
        measureBodies = memory.pass(Kernel.MEASURE_BODIES);
        shift = memory.pass(Kernel.SHIFT_CONTACTS);
        push = memory.pass(Kernel.PUSH_CONTACTS);
        loadBundles = memory.pass(Kernel.LOAD_BUNDLES);
        loadBodies = memory.pass(Kernel.LOAD_BODIES);
        yieldBodies = memory.pass(Kernel.YIELD_BODIES);
        yieldContacts = memory.pass(Kernel.YIELD_CONTACTS);
    }

    private final class Blocks implements Compliance.Sink {
        private int entry;

        @Override
        public void block(int mover, int loadedMover) {
            entry = gives.place(mover);
            blocks.link(Link.GIVE_LOADED)[entry] = loadedMover;
        }

        @Override
        public void entry(int row, int column, double value) {
            blocks.set(Column.BODY_COMPLIANCE, entry, Cradle.SIZE * row + column, value);
        }
    }

    /** Call when the contacts' planes have moved. */
    void aim() {
        if (!list.recoils()) return;
        bear.run();
        aim.run(0, list.touching());
    }

    private boolean touched() {
        for (Unknown mover : movers) {
            if (mover.cradle.touched()) return true;
        }
        return false;
    }

    /** Solves the mechanism for the contacts as they were last pressed or linearised, and shifts them to match. */
    private void balance() {
        boolean before = touched();
        engaged = false;
        if (!before && !list.recoils()) return;
        measureBundles.run();
        measureBodies.run();
        springs = memory.read(Column.BODY_SPRING, springs);
        for (int m = 0; m < movers.length; m++) {
            for (int i = 0; i < spring.length; i++) spring[i] = springs[Tiles.index(Column.BODY_SPRING, rows[m], i)];
            movers[m].cradle.measure(spring);
        }
        Arrays.fill(shifted, 0);
        engaged = touched();
        if (before || engaged) solve();
    }

    private void solve() {
        mechanism.solve();
        for (int i = 0; i < shifted.length; i++) {
            double twist = movers[i / Cradle.SIZE].cradle.twist(i % Cradle.SIZE);
            twists.set(Column.BODY_TWIST, rows[i / Cradle.SIZE], i % Cradle.SIZE, twist - shifted[i]);
            shifted[i] = twist;
        }
        memory.load(twists);
        shift.run();
    }

    /** The mechanism's part of a sweep, for a solver that has no corrections. */
    void relax() {
        press.run();
        balance();
    }

    /** Call between the linearisation of the contacts and that of the vertices. */
    void linearise() {
        balance();
        loaded = false;
        if (!engaged) return;
        compliance.prepare();
        gives.begin(mechanism.parts.moverCount());
        for (int mover : rows) {
            for (int other : rows) {
                if (compliance.joined(mover, other)) gives.count(mover);
            }
        }
        gives.layOut();
        blocks.link(Link.GIVE_LOADED);
        blocks.column(Column.BODY_COMPLIANCE);
        compliance.write(sink);
        memory.load(blocks);
    }

    /** Call after the contacts have reacted to a guess as if the movers stood still. */
    void react() {
        if (!engaged) return;
        loadBundles.run();
        loadBodies.run();
        yieldBodies.run();
        yieldContacts.run();
    }

    /** Takes the mechanism along with a share of the correction. */
    void correct(double share) {
        if (!engaged) return;
        if (!loaded) {
            push.run();
            loadBundles.run();
            loadBodies.run();
            loads = memory.read(Column.BODY_LOAD, loads);
            loaded = true;
        }
        for (int m = 0; m < movers.length; m++) {
            for (int i = 0; i < load.length; i++) load[i] = loads[Tiles.index(Column.BODY_LOAD, rows[m], i)];
            movers[m].cradle.correct(load, share);
        }
        solve();
    }

    /** The mechanism's part in the change of the step's energy since the linearisation, in J. */
    double change() {
        double change = 0;
        for (int m = 0; m < movers.length && engaged; m++) change += movers[m].cradle.work();
        return change;
    }

    /** The furthest that a mover has gone since then, in m, weighted for comparison with the tolerance. */
    double moved() {
        double furthest = 0;
        for (int m = 0; m < movers.length && engaged; m++) furthest = Math.max(furthest, movers[m].cradle.moved());
        return STRICTER * furthest;
    }
}
