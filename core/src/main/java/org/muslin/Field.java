package org.muslin;

/** A number that every vertex of a cloth has. See {@link ClothObject#read}. */
public enum Field {
    /** The greatest stretch there, as a share. */
    STRAIN,
    /** The size of the force of all its contacts, in N. */
    CONTACT_FORCE,
    /** How far the solver's last correction moved it, in m: an estimate, from above, of the error that is left. */
    SOLVER_ERROR,
    /** The group of vertices that a VBD sweep moves it with, counted from 0. A pinned vertex has none. */
    COLOUR
}
