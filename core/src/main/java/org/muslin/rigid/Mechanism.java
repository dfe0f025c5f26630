package org.muslin.rigid;

import java.util.ArrayList;
import java.util.List;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.scene.Scene;

/**
 * Steps a scene's bodies, strands and springs. A step is posed, solved as often as the cloth's load changes, and then
 * committed or posed again. Each solve repeats
 *
 * <pre>
 * list the pieces that may meet, and linearise everything at the iterate
 * find the least of that convex energy
 * move there, and let friction's limits and hard contact's stiffness follow the loads
 * </pre>
 */
public final class Mechanism {
    private static final int MOST_ROUNDS = 30;

    /** From this round on friction's limits follow the loads less and less, since the two can cycle. */
    private static final int RELAXED = 8;

    /** In m/s: a round that moves nothing faster ends a solve, and one that does after the last round is a failure. */
    private static final double SETTLED = 1e-4;

    private static final double UNSETTLED = 1e-2;

    public final Parts parts;
    public final Pace pace;
    public final Balance balance;

    final Clock clock = new Clock();
    final Pairs pairs;
    final Minimiser minimiser;

    private final List<Term> terms = new ArrayList<>();
    private final Vector3d fall = new Vector3d();

    /** Whether the overlaps at the step's start are the user's doing. */
    private boolean excusing;

    public Mechanism(Scene scene) {
        parts = new Parts(clock, scene);
        pairs = new Pairs(scene, parts.movers);
        minimiser = new Minimiser(parts.nodes);
        pace = new Pace(clock, parts, pairs);
        balance = new Balance(clock, parts, pairs);
        surround(scene.gravity(), scene.air().wind(), scene.air().density());
    }

    /** Whether anything but cloth is free. */
    public boolean any() {
        return parts.anyFree();
    }

    public void surround(Vector3dc gravity, Vector3dc wind, double airDensity) {
        clock.gravity.set(gravity);
        clock.wind.set(wind);
        clock.airDensity = airDensity;
    }

    /** Call once everything has been attached, and to go back to the start. */
    public void reset() {
        parts.guides.reset();
        parts.bodies.forEach(FreeBody::reset);
        parts.chains.forEach(Chain::reset);
        parts.links.forEach(Link::reset);
        parts.hands.clear();
        pairs.active.clear();
        pace.reset();
        excusing = true;
        clock.last = 0;
        clock.start = 0;
        clock.end = 0;
        prescribe();
        balance.reset();
    }

    private void prescribe() {
        for (int i = 0; i < parts.obstacles.size(); i++) parts.obstacles.get(i).pose();
        for (int i = 0; i < parts.guided.size(); i++) parts.guided.get(i).poseStart();
        for (int i = 0; i < parts.guided.size(); i++) parts.guided.get(i).poseEnd();
    }

    /**
     * Sets up a step and solves it, guessing that cloth pushes as it did.
     *
     * @param implicit the step's length times the integrator's coefficient of the new derivative
     * @param history BDF2's share of the last step's change
     * @param falls what the cloth's first guess multiplies gravity by, in s2
     */
    public void pose(double start, double end, double implicit, double history, double falls) {
        clock.start = start;
        clock.end = end;
        clock.implicit = implicit;
        clock.history = history;
        prescribe();
        if (!any()) return;
        clock.atStart = true;
        clock.gravity.mul(falls, fall);
        for (int i = 0; i < parts.nodes.size(); i++) parts.nodes.get(i).pose();
        for (int i = 0; i < parts.links.size(); i++) parts.links.get(i).forget();
        for (int i = 0; i < parts.unknowns.size(); i++)
            parts.unknowns.get(i).cradle.pose(fall);
        place(true);
        pairs.begin();
        solve();
    }

    private void place(boolean obstacles) {
        for (int i = 0; i < parts.obstacles.size() && obstacles; i++)
            parts.obstacles.get(i).place();
        for (int i = 0; i < parts.bodies.size(); i++) parts.bodies.get(i).place();
        for (int i = 0; i < parts.chains.size(); i++) parts.chains.get(i).place();
    }

    /** Solves the posed step, for the loads that the cradles have now. */
    public void solve() {
        for (int round = 1; ; round++) {
            pairs.search();
            boolean solved = minimiser.minimise(linearise());
            while (pairs.search()) solved = minimiser.minimise(linearise());

            double speed = advance() / clock.length();
            for (int i = 0; i < parts.ringings.size(); i++)
                parts.ringings.get(i).release();
            boolean changed = pairs.reload(Math.scalb(1.0, Math.min(0, RELAXED - round) / 2));
            pace.converged = solved && speed <= UNSETTLED;
            if ((speed <= SETTLED && !changed) || round == MOST_ROUNDS || !Double.isFinite(speed)) return;
        }
    }

    private List<Term> linearise() {
        terms.clear();
        for (int i = 0; i < parts.nodes.size(); i++)
            terms.add(parts.nodes.get(i).term());
        for (int i = 0; i < parts.bodies.size(); i++) parts.bodies.get(i).release();
        for (int i = 0; i < parts.links.size(); i++)
            terms.add(parts.links.get(i).linearise());
        for (int i = 0; i < parts.bodies.size(); i++) parts.bodies.get(i).linearise(terms);
        for (int i = 0; i < parts.chains.size(); i++) parts.chains.get(i).linearise(terms);
        for (int i = 0; i < parts.unknowns.size(); i++) {
            Cradle cradle = parts.unknowns.get(i).cradle;
            if (cradle.touched()) terms.add(cradle.linearise());
        }
        for (int i = 0; i < parts.hands.size(); i++) parts.hands.get(i).linearise(parts, terms);
        pairs.linearise(terms, excusing && clock.atStart);
        return terms;
    }

    /** Makes the solution the iterate, and returns the furthest that this moves anything, in m. */
    private double advance() {
        double furthest = 0;
        for (int i = 0; i < parts.nodes.size(); i++) {
            Node node = parts.nodes.get(i);
            furthest = Math.max(furthest, node.move.length() * node.scale);
            node.travel.add(node.move);
            node.move.zero();
        }
        for (int i = 0; i < parts.unknowns.size(); i++) {
            Cradle cradle = parts.unknowns.get(i).cradle;
            if (cradle.touched()) cradle.advance();
        }
        boolean first = clock.atStart;
        clock.atStart = false;
        place(first);
        return furthest;
    }

    /** Makes the iterate the state. */
    public void commit() {
        if (!any()) return;
        pace.commit();
        balance.advance();
        for (int i = 0; i < pairs.active.size(); i++) pairs.active.get(i).commit();
        for (int i = 0; i < parts.unknowns.size(); i++)
            parts.unknowns.get(i).cradle.commit();
        for (int i = 0; i < parts.chains.size(); i++) parts.chains.get(i).measure();
        for (int i = 0; i < parts.links.size(); i++) parts.links.get(i).commit();
        for (int i = 0; i < parts.chains.size(); i++) parts.chains.get(i).advance();
        for (int i = 0; i < parts.nodes.size(); i++) parts.nodes.get(i).commit();
        clock.last = clock.length();
        excusing = false;
        for (int i = 0; i < parts.chains.size(); i++) parts.chains.get(i).damp();
        for (int i = 0; i < parts.bodies.size(); i++) parts.bodies.get(i).commit();
    }

    /** Goes back from a step that has overflowed to its start. */
    public void abandon() {
        for (Node node : parts.nodes) node.travel.zero();
        place(false);
    }

    /** Sets a body's velocities between steps, in m/s and rad/s. */
    public void velocities(FreeBody body, Vector3dc linear, Vector3dc angular) {
        body.first.velocity(linear);
        body.second.velocity(angular);
        body.cradle.forget();
        body.ringing.restart();
        balance.disturb();
    }

    /** Puts a body somewhere else between steps. Whatever it then overlaps, it leaves gently. */
    public void teleport(int index, double time, Vector3dc position, Quaterniondc orientation) {
        if (parts.mover(index) instanceof FreeBody body) {
            body.jump(position, orientation);
            body.ringing.restart();
        } else {
            parts.guides.track(index).steer(time, time, position, orientation);
        }
        pairs.forget(parts.mover(index));
        excusing = true;
        balance.disturb();
    }

    /** Takes over the listeners and hands of another of the same scene. */
    public void adopt(Mechanism other) {
        parts.hands.addAll(other.parts.hands);
        for (int i = 0; i < parts.bodies.size(); i++) parts.bodies.get(i).listener = other.parts.bodies.get(i).listener;
    }

    /** Saves the state, or restores it after a reset. */
    public void keep(Ledger state, double lastStep) {
        clock.last = lastStep;
        parts.guides.keep(state);
        if (!any()) return;
        for (FreeBody body : parts.bodies) body.keep(state.in("body").in(body.name));
        for (Chain chain : parts.chains) chain.keep(state.in("strand").in(chain.strand.name()));
        Ledger hints = state.hints().in("mechanism");
        excusing = hints.number("excusing", excusing ? 1 : 0) > 0;
        pairs.keep(hints);
        pace.keep(hints);
        for (int i = 0; i < parts.links.size(); i++) parts.links.get(i).keep(hints.in("link" + i));
        balance.keep(state.in("mechanism"));
    }
}
