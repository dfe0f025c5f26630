package org.muslin.rigid;

import org.joml.Vector3d;

/** Called after each of the solver's steps, once a free body has moved and before its damping. */
@FunctionalInterface
public interface BodyListener {
    /**
     * What the two vectors hold on return is the body's velocity, and is then damped. They are reused, so copy what you
     * keep.
     *
     * @param step the step's length, in s
     * @param velocity of the centre of mass, in m/s
     * @param angularVelocity in degrees a second about the scene's axes
     */
    void moved(double step, Vector3d velocity, Vector3d angularVelocity);
}
