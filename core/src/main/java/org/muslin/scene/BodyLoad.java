package org.muslin.scene;

import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.input.Require;

/**
 * A force in N and a torque in N m on a free body. Both keep their direction in the scene.
 *
 * @param at where the force's point starts, in scene coordinates; left out, the centre of mass
 * @param ramp the seconds that they take to grow
 * @param delay the seconds before they start
 */
public record BodyLoad(Vector3dc force, Vector3dc torque, Optional<Vector3dc> at, double ramp, double delay) {
    public BodyLoad {
        force = Require.vector("force", force);
        torque = Require.vector("torque", torque);
        at = at.map(point -> Require.vector("at", point));
        Require.notNegative("ramp", ramp);
        Require.notNegative("delay", delay);
    }

    public static BodyLoad force(double x, double y, double z) {
        return new BodyLoad(new Vector3d(x, y, z), new Vector3d(), Optional.empty(), 0, 0);
    }

    public static BodyLoad torque(double x, double y, double z) {
        return new BodyLoad(new Vector3d(), new Vector3d(x, y, z), Optional.empty(), 0, 0);
    }

    public BodyLoad at(double x, double y, double z) {
        return new BodyLoad(force, torque, Optional.of(new Vector3d(x, y, z)), ramp, delay);
    }

    public BodyLoad ramp(double seconds) {
        return new BodyLoad(force, torque, at, seconds, delay);
    }

    public BodyLoad delay(double seconds) {
        return new BodyLoad(force, torque, at, ramp, seconds);
    }

    /** The share of it that acts at a time. */
    public double reached(double time) {
        return time <= delay ? 0 : time >= delay + ramp ? 1 : (time - delay) / ramp;
    }
}
