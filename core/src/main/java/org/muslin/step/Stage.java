package org.muslin.step;

/** The parts of a step among which a frame's wall time is shared. */
public enum Stage {
    /** Setting a step up, judging its energy, and committing it. */
    INTEGRATE,
    /** Vertex Block Descent. */
    SWEEP,
    /** The multilevel correction. */
    CORRECT,
    /** Finding contacts, and testing them for crossings. */
    CONTACT
}
