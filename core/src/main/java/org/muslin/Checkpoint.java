package org.muslin;

import java.lang.reflect.Array;
import java.util.Collections;
import java.util.Map;

/**
 * A simulation's state between two frames. It never changes, holds nothing on a device, and may pass between threads.
 * Restored into the same scene on the same device, it goes on bit for bit as the first simulation would have.
 *
 * @see Simulation#checkpoint()
 */
public final class Checkpoint {
    static final String TIME = "time";

    private final Map<String, Object> pieces;

    Checkpoint(Map<String, Object> pieces) {
        this.pieces = Collections.unmodifiableMap(pieces);
    }

    /** In s. */
    public double time() {
        return pieces.get(TIME) instanceof double[] time && time.length == 1 ? time[0] : 0;
    }

    /** About how much memory it holds. */
    public long bytes() {
        return pieces.values().stream()
                .mapToLong(piece -> (piece instanceof double[] ? 8L : 4L) * Array.getLength(piece))
                .sum();
    }

    Map<String, Object> pieces() {
        return pieces;
    }
}
