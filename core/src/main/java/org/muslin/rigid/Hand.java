package org.muslin.rigid;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Pulls a point of a mover toward a target, by a critically damped spring of limited strength. It knows the mover by its
 * number, so it outlasts a change of device.
 */
public final class Hand {
    /** In rad/s. */
    private static final double FREQUENCY = 40;

    /** The most that it pulls, over the mass, in m/s2: four weights on Earth. */
    private static final double STRENGTH = 4 * 9.81;

    private final int index;
    private final double mass;
    private final Vector3dc local;
    private final Vector3d target;
    private final Touch spring = new Touch();
    private final Vector3d point = new Vector3d();
    private final Vector3d velocity = new Vector3d();

    /** At the mover's point that is now at a place. The mass is that of all that is to be lifted. */
    public Hand(Parts parts, Mover mover, Vector3dc place, double mass) {
        index = parts.indexOf(mover);
        this.mass = mass;
        local = mover.now.toFrame(place, new Vector3d());
        target = new Vector3d(place);
    }

    public void aim(Vector3dc place) {
        target.set(place);
    }

    void linearise(Parts parts, List<Term> terms) {
        if (!(parts.mover(index) instanceof Unknown mover)) return;
        double stiffness = mass * FREQUENCY * FREQUENCY;
        double damping = 2 * mass * FREQUENCY;
        mover.join(spring.begin(), mover.now.toScene(local, point), 1);
        spring.implicit = mover.clock.implicit;
        spring.hold = stiffness + damping / spring.implicit;
        spring.limit = STRENGTH * mass;
        point.sub(target, spring.slip)
                .mul(stiffness)
                .fma(damping, mover.velocity(0, point, velocity))
                .div(spring.hold);
        terms.add(spring);
    }
}
