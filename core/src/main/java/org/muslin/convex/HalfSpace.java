package org.muslin.convex;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** All that is below its own z = 0. It has a furthest point and a face along its normal only. */
public final class HalfSpace extends Oriented {
    public HalfSpace() {
        reach = Double.POSITIVE_INFINITY;
    }

    @Override
    Vector3d support(Vector3dc toward, Vector3d result) {
        return result.set(centre);
    }

    @Override
    void face(Vector3dc toward, Polygon result) {
        result.count = 0;
        result.add().set(centre);
        axis(2, result.normal);
    }

    @Override
    Vector3d toward(Vector3dc point, Vector3d result) {
        return axis(2, result);
    }
}
