package org.muslin.scene;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.input.InputException;
import org.muslin.input.Require;

/**
 * A massless spring with a damper beside it: F = -k x - c v along the line between its ends. One of length zero holds
 * its ends together in every direction.
 *
 * @param stiffness in N/m
 * @param damping in N s/m
 * @param dampingRatio in place of that, for the masses at its two ends
 * @param length at rest, in m; left out, the distance that its ends start at
 */
public record Spring(
        End from, End to, double stiffness, double damping, OptionalDouble dampingRatio, OptionalDouble length) {
    /**
     * A fixed point, a point that a body carries, or a vertex of a cloth or a strand.
     *
     * @param at in scene coordinates at the start. On a cloth or a strand it picks the nearest vertex, and on a body it
     *     defaults to the centre of mass.
     */
    public record End(Optional<String> object, Optional<Vector3dc> at, OptionalInt vertex) {
        public End {
            at = at.map(point -> Require.vector("at", point));
            if (at.isPresent() && vertex.isPresent()) {
                throw new InputException("vertex and at both say where a spring ends. Remove one of the two.");
            }
            if (object.isEmpty() && at.isEmpty()) {
                throw new InputException("a spring's end needs an object or a point.");
            }
        }

        public static End point(double x, double y, double z) {
            return new End(Optional.empty(), Optional.of(new Vector3d(x, y, z)), OptionalInt.empty());
        }

        public static End object(String name) {
            return new End(Optional.of(name), Optional.empty(), OptionalInt.empty());
        }

        /** Counted from 0, in the order of the output. */
        public static End vertex(String object, int index) {
            return new End(Optional.of(object), Optional.empty(), OptionalInt.of(index));
        }

        public End at(double x, double y, double z) {
            return new End(object, Optional.of(new Vector3d(x, y, z)), vertex);
        }
    }

    public Spring {
        Require.notNegative("stiffness", stiffness);
        Require.notNegative("damping", damping);
        dampingRatio.ifPresent(value -> Require.notNegative("damping_ratio", value));
        length.ifPresent(value -> Require.notNegative("length", value));
    }

    /** Undamped. */
    public static Spring between(End from, End to, double stiffness) {
        return new Spring(from, to, stiffness, 0, OptionalDouble.empty(), OptionalDouble.empty());
    }

    public Spring damping(double newtonSecondsPerMetre) {
        return new Spring(from, to, stiffness, newtonSecondsPerMetre, OptionalDouble.empty(), length);
    }

    public Spring dampingRatio(double ratio) {
        return new Spring(from, to, stiffness, 0, OptionalDouble.of(ratio), length);
    }

    public Spring length(double metres) {
        return new Spring(from, to, stiffness, damping, dampingRatio, OptionalDouble.of(metres));
    }

    /** In N s/m, for the ends' reduced mass in kg. */
    public double dampingFor(double mass) {
        return dampingRatio.isPresent() && Double.isFinite(mass)
                ? 2 * dampingRatio.getAsDouble() * Math.sqrt(stiffness * mass)
                : damping;
    }
}
