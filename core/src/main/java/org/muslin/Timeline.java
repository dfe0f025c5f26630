package org.muslin;

import org.muslin.step.Archive;
import org.muslin.step.Engine;

/** The engine, with a count of its changes by which objects know whether what they fetched is still current. */
final class Timeline {
    private final Engine engine;
    private double time;
    private long version;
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
        engine().advanceTo(end);
        time = end;
    }

    void reset() {
        version++;
        engine().reset();
        time = 0;
    }

    Archive restore(Checkpoint checkpoint) {
        version++;
        Archive state = engine().restore(checkpoint.pieces());
        time = checkpoint.time();
        return state;
    }

    void close() {
        if (!closed) {
            closed = true;
            engine.close();
        }
    }
}
