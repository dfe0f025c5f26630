package org.muslin.scene;

import org.muslin.input.Require;

/** Coulomb's coefficient, usually 0.1 to 1. A pair of objects takes the geometric mean of theirs. */
public record Contact(double friction) {
    public static final Contact DEFAULT = new Contact(0.4);

    public Contact {
        Require.notNegative("friction", friction);
    }
}
