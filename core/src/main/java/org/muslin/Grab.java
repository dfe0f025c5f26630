package org.muslin;

import org.joml.Vector3dc;

/** A hold on a point of a cloth or body. It ends when it is released, and when its simulation is reset or restored. */
public interface Grab {
    /** Pulls the point toward a place, in this frame and those after it. It does nothing once the hold has ended. */
    void moveTo(Vector3dc target);

    /** Lets go. */
    void release();
}
