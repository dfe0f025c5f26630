package org.muslin.rigid;

import org.joml.Vector3d;

/** The part of a checkpoint that belongs to one thing. Each call takes a piece as it is, and gives it as it is to be. */
public interface Ledger {
    double[] list(String name, double... now);

    Ledger in(String part);

    /** For what only the solver cares about, which may be dropped. */
    Ledger hints();

    boolean restoring();

    default double number(String name, double now) {
        return list(name, now)[0];
    }

    default void vector(String name, Vector3d value) {
        value.set(list(name, value.x, value.y, value.z));
    }
}
