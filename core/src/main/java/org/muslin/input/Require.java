package org.muslin.input;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Checks on a single value. Each names the value by its key in a scene file. */
public final class Require {
    private Require() {}

    public static void finite(String key, double value) {
        if (!Double.isFinite(value)) {
            throw new InputException(key + " must be a finite number, not " + value + ".");
        }
    }

    public static void positive(String key, double value) {
        finite(key, value);
        if (value <= 0) {
            throw new InputException(key + " must be above 0, not " + Words.number(value) + ".");
        }
    }

    public static void notNegative(String key, double value) {
        finite(key, value);
        if (value < 0) {
            throw new InputException(key + " must be 0 or more, not " + Words.number(value) + ".");
        }
    }

    /** A copy of a finite vector, which later changes to the caller's own can't reach. */
    public static Vector3dc vector(String key, Vector3dc value) {
        finite(key, value.x());
        finite(key, value.y());
        finite(key, value.z());
        return new Vector3d(value);
    }
}
