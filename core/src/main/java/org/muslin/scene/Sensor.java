package org.muslin.scene;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.input.Require;

/** Something measured in every frame. */
public sealed interface Sensor {
    static Probe probe(String name, String object, double x, double y, double z) {
        return new Probe(name, object, new Vector3d(x, y, z));
    }

    String name();

    /** Follows the point of an object that starts nearest to {@code at}, in scene coordinates. */
    record Probe(String name, String object, Vector3dc at) implements Sensor {
        public Probe {
            Names.require(name);
            at = Require.vector("at", at);
        }
    }
}
