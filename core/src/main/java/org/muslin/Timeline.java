package org.muslin;

import java.util.ArrayList;
import java.util.List;
import org.muslin.step.Archive;
import org.muslin.step.Engine;
import org.muslin.step.Hold;

/** The engine, with a count of its changes by which objects know whether what they fetched is still current. */
final class Timeline {
    private final List<Hold> holds = new ArrayList<>();
    private Engine engine;
    private double budget = Double.POSITIVE_INFINITY;
    private double time;
    private long version;
    private long positionsRead = -1;
    private boolean closed;

    Timeline(Engine engine) {
        this.engine = engine;
    }

    Engine engine() {
        if (closed) {
            throw new IllegalStateException("The simulation is closed.");
        }
        return engine;
    }

    double time() {
        return time;
    }

    long version() {
        return version;
    }

    void advanceTo(double end) {
        version++;
        engine().advanceTo(end, budget);
        time = end;
    }

    void reset() {
        version++;
        releaseAll();
        engine().reset();
        time = 0;
    }

    Archive restore(Checkpoint checkpoint) {
        version++;
        releaseAll();
        Archive state = engine().restore(checkpoint.pieces());
        time = checkpoint.time();
        return state;
    }

    /** Goes on with another engine, which has been given this one's state. */
    void replace(Engine next) {
        version++;
        next.mechanism().adopt(engine().mechanism());
        engine().close();
        engine = next;
        next.hold(holds);
    }

    /** In seconds of wall time for each advance. */
    void budget(double seconds) {
        budget = seconds;
    }

    void positions(int cloth, double[] xyz) {
        engine().positions(cloth, xyz, positionsRead == version);
        positionsRead = version;
    }

    void setVelocities(int cloth, double[] xyz) {
        version++;
        engine().setVelocities(cloth, xyz);
    }

    /** Call when something has been sent on its way. */
    void moved() {
        version++;
    }

    /** Call when a place or a velocity has been set. */
    void jumped() {
        version++;
        engine().jumped();
    }

    void hold(Hold hold) {
        holds.add(hold);
        engine().hold(holds);
    }

    void release(Hold hold) {
        if (holds.remove(hold)) engine.hold(holds);
    }

    private void releaseAll() {
        holds.clear();
        engine().hold(holds);
    }

    void close() {
        if (!closed) {
            closed = true;
            engine.close();
        }
    }
}
