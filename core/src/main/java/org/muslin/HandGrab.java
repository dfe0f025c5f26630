package org.muslin;

import java.util.function.Consumer;
import org.joml.Vector3dc;
import org.muslin.input.Require;
import org.muslin.rigid.Hand;

/** A hold on a body or a strand. It lasts as long as the mechanism has its hand. */
record HandGrab(Timeline timeline, Hand hand, Consumer<Vector3dc> pull) implements Grab {
    static Grab of(Timeline timeline, Hand hand, Consumer<Vector3dc> pull) {
        timeline.engine().mechanism().parts.hands.add(hand);
        return new HandGrab(timeline, hand, pull);
    }

    @Override
    public void moveTo(Vector3dc target) {
        Vector3dc place = Require.vector("target", target);
        if (timeline.engine().mechanism().parts.hands.contains(hand)) pull.accept(place);
    }

    @Override
    public void release() {
        timeline.engine().mechanism().parts.hands.remove(hand);
    }
}
