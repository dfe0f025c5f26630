package org.muslin;

import org.joml.Vector3dc;
import org.muslin.input.Require;
import org.muslin.step.Hold;

/** A hand on a vertex. */
record ClothGrab(Timeline timeline, Hold hold) implements Grab {
    @Override
    public void moveTo(Vector3dc target) {
        hold.aim(Require.vector("target", target));
    }

    @Override
    public void release() {
        timeline.release(hold);
    }
}
