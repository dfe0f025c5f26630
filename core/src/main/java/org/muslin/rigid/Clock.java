package org.muslin.rigid;

import org.joml.Vector3d;

/** The posed step, and the surroundings that hold through it. */
final class Clock {
    double start;
    double end;
    /** The step's length times the integrator's coefficient of the new derivative. */
    double implicit = 1;
    /** BDF2's share of the last step's change; zero for implicit Euler. */
    double history;
    /** The last step's length; zero before the first. */
    double last;

    /** Whether the iterate is still the step's start, so that what is prescribed has yet to move. */
    boolean atStart;

    final Vector3d gravity = new Vector3d();
    final Vector3d wind = new Vector3d();
    double airDensity;

    double length() {
        return end - start;
    }
}
