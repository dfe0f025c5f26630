package org.muslin.step;

/**
 * A reason not to trust a result.
 *
 * @param time when it first happened, in s; negative while the scene settles
 * @param message what happened to which object and when, and the cure
 */
public record Problem(Kind kind, String object, double time, String message) {
    /** What went wrong. */
    public enum Kind {
        /** The solver left more error than the tolerance. */
        UNCONVERGED,
        /** Energy rose with nothing driving the scene. */
        ENERGY_GAIN,
        /** A cloth stretched past its material's limit. */
        OVERSTRAIN,
        /** A cloth is inside a body, or went through it. */
        PENETRATION,
        /** Triangles of cloth cross each other, or those of a mesh body. */
        CROSSING,
        /** A position overflowed, and the simulation stopped. */
        NON_FINITE
    }
}
