package org.muslin.rigid;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A list of points of contact, which keeps them for its next filling. */
final class Touches {
    private final List<Touch> all = new ArrayList<>();
    int count;

    Touch get(int index) {
        return all.get(index);
    }

    Touch add() {
        if (count == all.size()) all.add(new Touch());
        return all.get(count++);
    }

    void remember(Touches other) {
        count = 0;
        for (int i = 0; i < other.count; i++) add().remember(other.get(i));
    }

    @Nullable
    Touch nearest(Vector3dc mark) {
        Touch best = null;
        for (int i = 0; i < count; i++) {
            if (best == null || get(i).mark.distanceSquared(mark) < best.mark.distanceSquared(mark)) best = get(i);
        }
        return best;
    }
}
