package org.muslin.step;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A hand on one vertex of a cloth's mesh. It belongs to no engine, so it outlasts a change of device. */
public final class Hold {
    /** In s. The hand eases toward its target, so that a target that jumps once a frame doesn't jolt the cloth. */
    private static final double LAG = 0.04;

    final int cloth;
    final int vertex;

    private final Vector3d target;
    private final Vector3d hand;
    private final Vector3d ahead = new Vector3d();

    /** The vertex is at {@code place} now. */
    public Hold(int cloth, int vertex, Vector3dc place) {
        this.cloth = cloth;
        this.vertex = vertex;
        target = new Vector3d(place);
        hand = new Vector3d(place);
    }

    public void aim(Vector3dc place) {
        target.set(place);
    }

    /** Where the hand is after a step of that length. */
    Vector3dc after(double seconds) {
        return target.lerp(hand, StrictMath.exp(-seconds / LAG), ahead);
    }

    void commit(double seconds) {
        hand.set(after(seconds));
    }
}
