package org.muslin.scene;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.input.InputException;
import org.muslin.input.Require;
import org.muslin.input.Words;

/**
 * Everything that is simulated. Start from {@link #empty()}:
 *
 * <pre>{@code
 * Scene scene = Scene.empty()
 *         .air(Air.STILL)
 *         .add(Cloth.of("sheet", Mesh.grid(1, 1, 64, 64)).material("silk").position(0, 0, 0.3))
 *         .add(Body.sphere("ball", 0.25));
 * }</pre>
 */
public record Scene(
        OptionalDouble duration,
        double settle,
        double frameRate,
        Vector3dc gravity,
        Air air,
        Contact contact,
        Solver solver,
        List<Cloth> cloths,
        List<Body> bodies,
        List<Sensor> sensors) {

    public Scene {
        Require.positive("frame_rate", frameRate);
        Require.notNegative("settle", settle);
        if (settle * frameRate >= Integer.MAX_VALUE) {
            throw new InputException("settle is too long to count in frames. It is in seconds.");
        }
        if (duration.isPresent()) {
            Require.positive("duration", duration.getAsDouble());
            if (duration.getAsDouble() * frameRate >= Integer.MAX_VALUE) {
                throw new InputException(Words.number(duration.getAsDouble() * frameRate)
                        + " frames are too many to count. Lower duration or frame_rate.");
            }
        }
        gravity = Require.vector("gravity", gravity);
        cloths = List.copyOf(cloths);
        bodies = List.copyOf(bodies);
        sensors = List.copyOf(sensors);
        List<String> objects = Stream.concat(
                        cloths.stream().map(Cloth::name), bodies.stream().map(Body::name))
                .toList();
        Names.requireDistinct("objects", objects);
        Names.requireDistinct("sensors", sensors.stream().map(Sensor::name).toList());
        for (Sensor sensor : sensors) {
            if (sensor instanceof Sensor.Probe probe && !objects.contains(probe.object())) {
                throw new InputException("there is no object " + Words.quote(probe.object()) + " to probe. "
                        + (objects.isEmpty()
                                ? "Add it first."
                                : "The nearest is " + Words.quote(Words.nearest(probe.object(), objects)) + "."));
            }
        }
    }

    /** No objects and no duration: 60 frames a second, Earth's gravity, a vacuum, and the converging solver. */
    public static Scene empty() {
        return new Scene(
                OptionalDouble.empty(),
                0,
                60,
                new Vector3d(0, 0, -9.81),
                Air.VACUUM,
                Contact.DEFAULT,
                Solver.converged(),
                List.of(),
                List.of(),
                List.of());
    }

    public Scene duration(double seconds) {
        return new Scene(
                OptionalDouble.of(seconds), settle, frameRate, gravity, air, contact, solver, cloths, bodies, sensors);
    }

    /** Simulates that long before frame 0, with every motion, animation and ramp held at its start. */
    public Scene settle(double seconds) {
        return new Scene(duration, seconds, frameRate, gravity, air, contact, solver, cloths, bodies, sensors);
    }

    /** The same events, on a clock that starts when settling does. */
    public Scene fromSettling() {
        if (settle == 0) {
            return this;
        }
        return new Scene(
                OptionalDouble.empty(),
                0,
                frameRate,
                gravity,
                air,
                contact,
                solver,
                cloths.stream().map(cloth -> cloth.delayed(settle)).toList(),
                bodies.stream().map(body -> body.delayed(settle)).toList(),
                sensors);
    }

    /** Throws {@link InputException} if there is none of that name. */
    public Body body(String name) {
        List<String> names = bodies.stream().map(Body::name).toList();
        if (!names.contains(name)) {
            throw new InputException("there is no body " + Words.quote(name) + ". "
                    + (names.isEmpty()
                            ? "Add it under bodies."
                            : "The nearest is " + Words.quote(Words.nearest(name, names)) + "."));
        }
        return bodies.get(names.indexOf(name));
    }

    public Scene frameRate(double perSecond) {
        return new Scene(duration, settle, perSecond, gravity, air, contact, solver, cloths, bodies, sensors);
    }

    public Scene gravity(double x, double y, double z) {
        return new Scene(
                duration, settle, frameRate, new Vector3d(x, y, z), air, contact, solver, cloths, bodies, sensors);
    }

    public Scene air(Air around) {
        return new Scene(duration, settle, frameRate, gravity, around, contact, solver, cloths, bodies, sensors);
    }

    /** For objects that have none of their own. */
    public Scene contact(Contact shared) {
        return new Scene(duration, settle, frameRate, gravity, air, shared, solver, cloths, bodies, sensors);
    }

    public Scene solver(Solver method) {
        return new Scene(duration, settle, frameRate, gravity, air, contact, method, cloths, bodies, sensors);
    }

    public Scene add(Cloth cloth) {
        return new Scene(
                duration, settle, frameRate, gravity, air, contact, solver, plus(cloths, cloth), bodies, sensors);
    }

    public Scene add(Body body) {
        return new Scene(
                duration, settle, frameRate, gravity, air, contact, solver, cloths, plus(bodies, body), sensors);
    }

    /** Add the object that it watches first. */
    public Scene add(Sensor sensor) {
        return new Scene(
                duration, settle, frameRate, gravity, air, contact, solver, cloths, bodies, plus(sensors, sensor));
    }

    private static <T> List<T> plus(List<T> list, T item) {
        return Stream.concat(list.stream(), Stream.of(item)).toList();
    }
}
