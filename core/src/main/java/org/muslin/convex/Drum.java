package org.muslin.convex;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A cylinder along its own z. It is exactly round, but a cap lies flat on some points of its rim. */
public final class Drum extends Oriented {
    static final int CORNERS = 16;

    private final double rim;
    private final double half;
    private final double[] cosines = new double[CORNERS];

    public Drum(double radius, double length) {
        rim = radius;
        half = length / 2;
        reach = Math.hypot(rim, half);
        for (int i = 0; i < CORNERS; i++) cosines[i] = StrictMath.cos(2 * Math.PI * i / CORNERS);
    }

    private double radial() {
        return Math.sqrt(local.x * local.x + local.y * local.y);
    }

    private Vector3d onRim(double height, Vector3d result) {
        double scale = radial() > 0 ? rim / radial() : 0;
        return inScene(local.x * scale, local.y * scale, height, result);
    }

    @Override
    Vector3d support(Vector3dc toward, Vector3d result) {
        return onRim(Math.copySign(half, inFrame(toward).z), result);
    }

    @Override
    void face(Vector3dc toward, Polygon result) {
        result.count = 0;
        if (Math.abs(inFrame(toward).z) < radial()) {
            onRim(-half, result.add());
            onRim(half, result.add());
            return;
        }
        axis(2, result.normal);
        for (int i = 0; i < CORNERS; i++) {
            double sine = cosines[(i + 3 * CORNERS / 4) % CORNERS];
            inScene(rim * cosines[i], rim * sine, Math.copySign(half, local.z), result.add());
        }
    }

    @Override
    Vector3d toward(Vector3dc point, Vector3d result) {
        inFrame(point.sub(centre, result));
        double beyond = radial() > rim ? 1 - rim / radial() : 0;
        double above = local.z - Math.max(-half, Math.min(half, local.z));
        return frame.transform(local.x * beyond, local.y * beyond, above, result);
    }
}
