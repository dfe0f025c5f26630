package org.muslin.rigid;

import org.joml.Vector3d;

/** The forces within a mechanism, as it was last solved. Objects have their numbers in the scene. */
public final class Loading {
    private final Parts parts;
    private final Pairs pairs;
    private final Vector3d point = new Vector3d();

    public Loading(Mechanism mechanism) {
        parts = mechanism.parts;
        pairs = mechanism.pairs;
    }

    /** Adds the contact forces of one object on another. */
    public void contact(int on, int from, Wrench sum) {
        for (int i = 0; i < pairs.active.size(); i++) {
            Pair pair = pairs.active.get(i);
            if (pair.a.object == on && pair.b.object == from) add(pair, 1, sum);
            if (pair.b.object == on && pair.a.object == from) add(pair, -1, sum);
        }
    }

    private static void add(Pair pair, double sign, Wrench sum) {
        for (int p = 0; p < pair.patches.size(); p++) {
            Touches points = pair.patches.get(p).points;
            for (int i = 0; i < points.count; i++) {
                Touch touch = points.get(i);
                sum.add(touch.point, touch.normal, sign * touch.load);
                sum.add(touch.point, touch.friction, sign);
                sum.normal.fma(sign * touch.load, touch.normal);
                sum.depth = Math.max(sum.depth, touch.depth);
            }
        }
        sum.torque.fma(sign, pair.rolling.torque());
    }

    /** Adds the forces with which the pins of a name hold strands. */
    public void pin(String name, Wrench sum) {
        for (int c = 0; c < parts.chains.size(); c++) {
            Chain chain = parts.chains.get(c);
            for (int i = 0; i < chain.held.size(); i++) {
                Chain.Held held = chain.held.get(i);
                if (name.equals(held.pin().name().orElse(""))) {
                    sum.add(chain.position(held.vertex(), point), held.link().force(), 1);
                }
            }
        }
    }
}
