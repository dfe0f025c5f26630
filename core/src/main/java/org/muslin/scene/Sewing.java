package org.muslin.scene;

import org.muslin.input.Require;

/**
 * How seams close, from the start of the scene or of its settling.
 *
 * @param time in s
 * @param weightless whether a cloth with an open seam has no weight until then, so that it does not fall off a body
 */
public record Sewing(double time, boolean weightless) {
    public static final Sewing DEFAULT = new Sewing(0.5, true);

    public Sewing {
        Require.positive("time", time);
    }
}
