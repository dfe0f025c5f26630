package org.muslin.scene;

import org.muslin.input.Require;

/** Per second: velocity decays as exp(-linear t). */
public record Damping(double linear) {
    public static final Damping NONE = new Damping(0);

    public Damping {
        Require.notNegative("linear", linear);
    }
}
