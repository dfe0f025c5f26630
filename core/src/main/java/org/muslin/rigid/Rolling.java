package org.muslin.rigid;

import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Rolling friction: a torque against two movers' relative turn, up to a limit, under which they don't creep. */
final class Rolling {
    private final Touch touch = new Touch();
    /** The state: the torque that the last step ended with. */
    private final Vector3d grip = new Vector3d();

    private final Vector3d spin = new Vector3d();

    /** The limit is in N m, and the stiffness while it holds in N m a radian. No second mover means the ground. */
    void linearise(List<Term> terms, Mover a, @Nullable Mover b, double limit, double hold) {
        touch.limit = limit;
        touch.friction.zero();
        if (limit <= 0) return;
        a.joinTurn(touch.begin(), 1);
        a.spin(touch.slip);
        if (b != null) {
            b.joinTurn(touch, -1);
            touch.slip.sub(b.spin(spin));
        }
        touch.slip.mul(a.clock.implicit).fma(-1 / hold, grip);
        touch.hold = hold;
        touch.implicit = a.clock.implicit;
        if (touch.count > 0) terms.add(touch);
    }

    double limit() {
        return touch.limit;
    }

    /** On the first mover, as last solved. */
    Vector3d torque() {
        return touch.friction;
    }

    void commit() {
        grip.set(touch.friction);
    }

    void forget() {
        grip.zero();
        touch.friction.zero();
    }

    void keep(Ledger hints) {
        hints.vector("rolling", grip);
    }
}
