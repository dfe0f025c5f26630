package org.muslin.scene;

import org.joml.Quaterniond;
import org.joml.Vector3dc;

/** Degrees about the scene's x, then y, then z. */
final class Euler {
    private Euler() {}

    static Quaterniond rotation(Vector3dc degrees) {
        return set(new Quaterniond(), degrees.x(), degrees.y(), degrees.z());
    }

    /** JOML's own takes each cosine from its sine, which loses half the digits near a half turn. */
    static Quaterniond set(Quaterniond rotation, double x, double y, double z) {
        double sx = Math.sin(Math.toRadians(x / 2));
        double cx = Math.cos(Math.toRadians(x / 2));
        double sy = Math.sin(Math.toRadians(y / 2));
        double cy = Math.cos(Math.toRadians(y / 2));
        double sz = Math.sin(Math.toRadians(z / 2));
        double cz = Math.cos(Math.toRadians(z / 2));
        return rotation.set(
                sx * cy * cz - cx * sy * sz,
                cx * sy * cz + sx * cy * sz,
                cx * cy * sz - sx * sy * cz,
                cx * cy * cz + sx * sy * sz);
    }
}
