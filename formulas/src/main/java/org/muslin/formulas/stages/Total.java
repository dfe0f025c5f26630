package org.muslin.formulas.stages;

import org.muslin.formulas.algebra.Column;
import org.muslin.formulas.algebra.Domain;
import org.muslin.formulas.algebra.Real;

/** The numbers that the device works out and the host may read. A reduced column fills a run of them, in order. */
public enum Total {
    /** The vertices' and the edges' parts of a dot product. */
    VERTEX_DOT,
    EDGE_DOT,
    /** Conjugate gradients: the residual times the preconditioned residual, and the two step lengths. */
    PROJECTION,
    ALPHA,
    BETA,
    /** Twice the energy that the correction is expected to release, in J, and the last cycle's part of it. */
    GAIN,
    LAST_GAIN,
    /** The gain that further cycles would add, in J. */
    LEFT,
    CYCLES,
    /** One once conjugate gradients have converged. */
    SOLVED,

    /** The triangles' change of energy since the linearisation, and their elastic energy, in J. */
    SHELL_CHANGE,
    ELASTIC,
    /** Twice the energy of the stress that yielding has still to take out or to put back, in J. */
    UNYIELDED,

    /** The vertices' change of energy since the linearisation, in J. */
    INERTIA_CHANGE,
    /** Their kinetic energy, what a {@link Setting#RESTART} would make it, and gravity's work in the step, in J. */
    KINETIC,
    RESTARTED_KINETIC,
    WORK,
    /** Sums of mass times: the acceleration's product with gravity, and its change in the step squared. */
    FALLING,
    JERK,
    /** The sum of mass times the correction squared. */
    MOVED,

    /** The contacts' change of energy since the linearisation, in J. */
    CONTACT_CHANGE,
    /** The sum of their friction forces, with the limits as posed and as the normal forces now make them, in N. */
    POSED_FRICTION,
    FRICTION,
    /** The energy that their depth has stored, in J. */
    CONTACT_ELASTIC,

    /** The energy in the springs that end on cloth, in J. */
    TIE_ELASTIC,

    /** The sums over all vertices of the forces of inertia, drag and loads, and of the pressure of what cannot recoil. */
    OUTER_X,
    OUTER_Y,
    OUTER_Z,
    PRESSURE,

    /** The deepest contact that can still stiffen, in skins. */
    DEPTH,
    /** One if anything has come out on the far side of something else. */
    CROSSED,
    /** The furthest that the first guess goes past a body's surface, in cells. */
    APPROACH,
    /** The deepest overlap that is left from the start of the scene, in m. */
    OVERLAP,
    /** The deepest contact of all, in skins. */
    SUNK,

    /** Pairs of vertex and body: those that may touch and have no contact, and those that have one for no reason. */
    MISSING,
    STALE,

    /** The furthest that a vertex has strayed since pairs of triangles were searched for, in margins. */
    STRAYED;

    private static final Column TOTALS = Domain.UNIFORM.column("totals", values().length);

    Real real() {
        return TOTALS.get(ordinal());
    }
}
