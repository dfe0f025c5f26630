package org.muslin.check;

/** One thing that a check found about an object, or about the whole scene where the object is empty. */
public record Finding(Kind kind, String object, String message) {
    public enum Kind {
        /** A problem: a cloth starts inside a body. No physical motion follows from that, so the run is unhealthy. */
        INSIDE,
        /** A problem: a cloth starts through or inside a mesh body. The run is unhealthy for as long as it stays so. */
        CROSSED,
        /** A problem: a pin or load holds nothing. The run is still the right answer for the rest of the scene. */
        NO_EFFECT,
        /** Doubtful, but perhaps meant. */
        WARNING,
        /** A value that follows from the scene. */
        DERIVED
    }
}
