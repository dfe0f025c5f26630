package org.muslin.validation;

/** How much of the suite runs. Both sizes have the same tolerances. */
public enum Size {
    /** Coarser meshes and fewer variants, for continuous integration. */
    QUICK,
    FULL
}
