package org.muslin.scene;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.input.Require;

/** Density in kg/m3, which is 0 in a vacuum, and wind in m/s. */
public record Air(double density, Vector3dc wind) {
    public static final Air VACUUM = new Air(0, new Vector3d());

    /** At sea level and room temperature. */
    public static final Air STILL = new Air(1.2, new Vector3d());

    public Air {
        Require.notNegative("density", density);
        wind = Require.vector("wind", wind);
    }

    public Air wind(double x, double y, double z) {
        return new Air(density, new Vector3d(x, y, z));
    }
}
