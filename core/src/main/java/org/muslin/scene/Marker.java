package org.muslin.scene;

import java.util.Optional;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.input.Require;

/**
 * The frame in which a sensor gives forces, and about whose origin it gives torques.
 *
 * @param position in the scene's frame, or in that of the body that it rides on
 * @param rotation in degrees about that frame's x, then y, then z
 * @param on the name of that body
 */
public record Marker(Vector3dc position, Vector3dc rotation, Optional<String> on) {
    public static final Marker SCENE = at(0, 0, 0);

    public Marker {
        position = Require.vector("position", position);
        rotation = Require.vector("rotation", rotation);
    }

    public static Marker at(double x, double y, double z) {
        return new Marker(new Vector3d(x, y, z), new Vector3d(), Optional.empty());
    }

    public Marker rotation(double x, double y, double z) {
        return new Marker(position, new Vector3d(x, y, z), on);
    }

    public Marker on(String body) {
        return new Marker(position, rotation, Optional.of(body));
    }

    public Quaterniond orientation() {
        return Euler.rotation(rotation);
    }
}
