package org.muslin.scene;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.input.InputException;
import org.muslin.input.Require;
import org.muslin.input.Words;

/** Something measured in every frame, or at a rate of its own. */
public sealed interface Sensor {
    /** Rows a second. The solver ends a step at each. */
    double FASTEST = 100_000;

    static Probe probe(String name, String object, double x, double y, double z) {
        return new Probe(name, object, new Vector3d(x, y, z));
    }

    static ContactForce contact(String name, String action, String base) {
        return new ContactForce(name, action, base, Optional.empty(), Optional.empty(), OptionalDouble.empty());
    }

    static Reaction pin(String name, String pin) {
        return new Reaction(name, pin, Marker.SCENE, OptionalDouble.empty());
    }

    static Energy energy(String name) {
        return new Energy(name, OptionalDouble.empty());
    }

    String name();

    /** Rows a second; empty for one a frame. */
    OptionalDouble rate();

    Sensor rate(double perSecond);

    /** Throws {@link InputException} unless the scene has what it watches. */
    default void requireIn(Scene scene) {}

    private static void require(String name, OptionalDouble rate) {
        Names.require(name);
        rate.ifPresent(value -> Require.positive("rate", value));
        if (rate.orElse(0) > FASTEST) {
            throw new InputException("rate must be at most " + Words.number(FASTEST) + " rows a second.");
        }
    }

    /** Follows the point of an object that starts nearest to {@code at}, in scene coordinates. */
    record Probe(String name, String object, Vector3dc at, OptionalDouble rate) implements Sensor {
        public Probe {
            require(name, rate);
            at = Require.vector("at", at);
        }

        public Probe(String name, String object, Vector3dc at) {
            this(name, object, at, OptionalDouble.empty());
        }

        @Override
        public Probe rate(double perSecond) {
            return new Probe(name, object, at, OptionalDouble.of(perSecond));
        }
    }

    /**
     * The contact between two objects.
     *
     * @param marker for both sides; left out, a free body's centre-of-mass frame, and the scene's for anything else
     * @param baseMarker for the base, in place of that
     */
    record ContactForce(
            String name,
            String action,
            String base,
            Optional<Marker> marker,
            Optional<Marker> baseMarker,
            OptionalDouble rate)
            implements Sensor {
        public ContactForce {
            require(name, rate);
            if (action.equals(base)) {
                throw new InputException("action and base are both " + Words.quote(action)
                        + ", whose forces on itself cancel. Name two objects.");
            }
        }

        public ContactForce marker(Marker frame) {
            return new ContactForce(name, action, base, Optional.of(frame), baseMarker, rate);
        }

        public ContactForce baseMarker(Marker frame) {
            return new ContactForce(name, action, base, marker, Optional.of(frame), rate);
        }

        @Override
        public ContactForce rate(double perSecond) {
            return new ContactForce(name, action, base, marker, baseMarker, OptionalDouble.of(perSecond));
        }

        @Override
        public void requireIn(Scene scene) {
            Stream.of(action, base).forEach(scene::indexOf);
            Stream.concat(marker.stream(), baseMarker.stream())
                    .forEach(frame -> frame.on().ifPresent(scene::body));
        }
    }

    /** The force and torque with which all the pins of a name hold their cloth or strand. */
    record Reaction(String name, String pin, Marker marker, OptionalDouble rate) implements Sensor {
        public Reaction {
            require(name, rate);
        }

        public Reaction marker(Marker frame) {
            return new Reaction(name, pin, frame, rate);
        }

        @Override
        public Reaction rate(double perSecond) {
            return new Reaction(name, pin, marker, OptionalDouble.of(perSecond));
        }

        @Override
        public void requireIn(Scene scene) {
            marker.on().ifPresent(scene::body);
            List<String> names = Stream.concat(
                            scene.cloths().stream().flatMap(cloth -> cloth.pins().stream()),
                            scene.strands().stream().flatMap(strand -> strand.pins().stream()))
                    .flatMap(held -> held.name().stream())
                    .toList();
            if (names.contains(pin)) return;
            throw new InputException("there is no pin " + Words.quote(pin) + ". "
                    + (names.isEmpty()
                            ? "Give a pin that name."
                            : "The nearest is " + Words.quote(Words.nearest(pin, names)) + "."));
        }
    }

    /** The whole scene's. */
    record Energy(String name, OptionalDouble rate) implements Sensor {
        public Energy {
            require(name, rate);
        }

        @Override
        public Energy rate(double perSecond) {
            return new Energy(name, OptionalDouble.of(perSecond));
        }
    }
}
