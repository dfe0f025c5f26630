package org.muslin;

import java.util.function.Supplier;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.step.Archive;

/** A material point that is followed through a simulation, in scene coordinates. */
public final class Probe {
    private final String name;
    private final Vector3d start;
    private final Supplier<Vector3dc> now;

    Probe(String name, Vector3dc start, Supplier<Vector3dc> now) {
        this.name = name;
        this.start = new Vector3d(start);
        this.now = now;
    }

    public String name() {
        return name;
    }

    public Vector3dc position() {
        return now.get();
    }

    /** Since frame 0. */
    public Vector3dc displacement() {
        return new Vector3d(position()).sub(start);
    }

    void keep(Archive state) {
        start.set(state.list("start", new double[] {start.x, start.y, start.z}));
    }
}
