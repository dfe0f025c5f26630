package org.muslin.mesh;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A box along the axes, from its lowest corner to its highest. */
public record Bounds(Vector3dc min, Vector3dc max) {
    public Bounds {
        min = new Vector3d(min);
        max = new Vector3d(max);
    }

    /** The least box around xyz positions. */
    public static Bounds of(double[] xyz) {
        Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);
        Vector3d point = new Vector3d();
        for (int i = 0; i < xyz.length; i += 3) {
            point.set(xyz[i], xyz[i + 1], xyz[i + 2]);
            min.min(point);
            max.max(point);
        }
        return new Bounds(min, max);
    }

    public Vector3dc size() {
        return new Vector3d(max).sub(min);
    }

    public Vector3dc centre() {
        return new Vector3d(min).lerp(max, 0.5);
    }

    public double longestSide() {
        Vector3dc size = size();
        return Math.max(size.x(), Math.max(size.y(), size.z()));
    }

    /** The distance from a point to the box, which is 0 inside it. */
    public double distance(Vector3dc point) {
        return new Vector3d(point).max(min).min(max).distance(point);
    }
}
