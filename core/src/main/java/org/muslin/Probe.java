package org.muslin;

import java.util.function.Supplier;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A material point that is followed through a simulation, in scene coordinates. */
public final class Probe {
    private final String name;
    private final Vector3dc start;
    private final Supplier<Vector3dc> now;

    Probe(String name, Vector3dc start, Supplier<Vector3dc> now) {
        this.name = name;
        this.start = start;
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
}
