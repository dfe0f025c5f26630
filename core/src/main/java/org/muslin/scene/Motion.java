package org.muslin.scene;

import java.util.Arrays;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.muslin.input.InputException;
import org.muslin.input.Require;
import org.muslin.input.Words;

/**
 * Keyframed offsets from the start pose, which is time 0: linear between keys, and held after the last. The angles
 * themselves are interpolated, so 720 is two turns. Start from {@link #NONE} and add keys in order.
 */
public final class Motion {
    private record Key(double time, Vector3dc move, Vector3dc turn) {
        boolean isOffset() {
            return move.lengthSquared() > 0 || turn.lengthSquared() > 0;
        }
    }

    public static final Motion NONE = new Motion(new Key[] {new Key(0, new Vector3d(), new Vector3d())});

    /** The first is the start pose. */
    private final Key[] keys;

    private final boolean moves;

    private Motion(Key[] keys) {
        this.keys = keys;
        this.moves = Arrays.stream(keys).anyMatch(Key::isOffset);
    }

    /** Adds a key. A null move or turn keeps its last value. */
    public Motion key(double time, @Nullable Vector3dc move, @Nullable Vector3dc turn) {
        Require.notNegative("time", time);
        Key last = keys[keys.length - 1];
        Key key = new Key(
                time,
                move == null ? last.move() : Require.vector("move", move),
                turn == null ? last.turn() : Require.vector("turn", turn));
        if (time == 0 && keys.length == 1) {
            if (key.isOffset()) {
                throw new InputException("time 0 is the start pose, so a key there can't move or turn."
                        + " Use position and rotation, or a later time.");
            }
            return this;
        }
        if (time <= last.time()) {
            throw new InputException("a motion's times must rise, but " + Words.number(time) + " follows "
                    + Words.number(last.time()) + ".");
        }
        Key[] longer = Arrays.copyOf(keys, keys.length + 1);
        longer[keys.length] = key;
        return new Motion(longer);
    }

    public Motion move(double time, double x, double y, double z) {
        return key(time, new Vector3d(x, y, z), null);
    }

    public Motion turn(double time, double x, double y, double z) {
        return key(time, null, new Vector3d(x, y, z));
    }

    /** Stays as it is until that time. */
    public Motion hold(double time) {
        return key(time, null, null);
    }

    /** Held at the start pose for a time above 0, and then as before. */
    Motion delayed(double seconds) {
        Stream<Key> later = Arrays.stream(keys).map(key -> new Key(key.time() + seconds, key.move(), key.turn()));
        return moves ? new Motion(Stream.concat(Stream.of(keys[0]), later).toArray(Key[]::new)) : this;
    }

    public boolean moves() {
        return moves;
    }

    /** The times at which velocity may jump, rising, without time 0. */
    public double[] keyTimes() {
        return Arrays.stream(keys).skip(1).mapToDouble(Key::time).toArray();
    }

    /** Sets the offsets at a time. Allocates nothing. */
    public void at(double time, Vector3d move, Quaterniond turn) {
        int before = 0;
        int after = keys.length - 1;
        while (after - before > 1) {
            int middle = (before + after) >>> 1;
            if (keys[middle].time() <= time) {
                before = middle;
            } else {
                after = middle;
            }
        }
        Key to = keys[after];
        Key from = time >= to.time() ? to : keys[before];
        double span = to.time() - from.time();
        double share = span > 0 ? Math.max(0, time - from.time()) / span : 0;
        from.turn().lerp(to.turn(), share, move);
        Euler.set(turn, move.x, move.y, move.z);
        from.move().lerp(to.move(), share, move);
    }
}
