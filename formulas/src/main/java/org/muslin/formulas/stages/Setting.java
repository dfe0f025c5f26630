package org.muslin.formulas.stages;

import org.muslin.formulas.algebra.Column;
import org.muslin.formulas.algebra.Domain;
import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Vec3;

/** The numbers that the host sets for all kernels. */
public enum Setting {
    /** The time at the end of the step, in s. */
    TIME,
    /** The step, in s. */
    STEP,
    /** One over the step. */
    RATE,
    /** The step times BDF2's coefficient of the new derivative: 2/3 at a steady step, and 1 for implicit Euler. */
    IMPLICIT_STEP,
    /** BDF2's share of the last step's change: 1/3 at a steady step, and 0 for implicit Euler. */
    HISTORY,
    /** The last step, in s; zero before the first. */
    LAST_STEP,
    /** The first guess keeps the last step's mean velocity, and adds gravity times this, in s2... */
    FALL,
    /** ...and as much of gravity as the vertex realised in the last step times this. */
    ADAPTIVE_FALL,
    GRAVITY_X,
    GRAVITY_Y,
    GRAVITY_Z,
    WIND_X,
    WIND_Y,
    WIND_Z,
    /** Half the air's density times the drag coefficient, in kg/m3. */
    DRAG,
    /** The share of its elastic stiffness that a yielding triangle's tangent keeps. */
    LEAST_TANGENT,
    /** One to add the shear stiffness to every direction of a vertex's block, else zero. */
    ISOTROPY,
    /** Chebyshev acceleration's weight for this sweep. */
    CHEBYSHEV,
    /** One if the step held an impact, so that the vertices that it jolted must forget their history; else zero. */
    RESTART,
    /** A change of acceleration is a jolt if in one step it changes a velocity by this share. */
    JOLT,
    /** The share of the way that friction's limits move toward the iterate's normal forces. */
    RELOAD,
    /** The share of the correction to apply. */
    DAMPED,
    /** One to take the geometric stiffness from the tension that was last measured, else zero. */
    LAGGED,
    /** Conjugate gradients stop when the energy left to gain is under this share of the energy gained... */
    REDUCTION,
    /** ...or under this energy, in J, once they have done this many cycles... */
    NEGLIGIBLE,
    POLISH,
    /** ...or under this one before that... */
    FAINT,
    /** ...or after this many. */
    MOST_CYCLES;

    private static final Column SETTINGS = Domain.UNIFORM.column("settings", values().length);

    Real real() {
        return SETTINGS.get(ordinal());
    }

    /** This setting and the two after it. */
    Vec3 vec() {
        return SETTINGS.own().vec(ordinal());
    }
}
