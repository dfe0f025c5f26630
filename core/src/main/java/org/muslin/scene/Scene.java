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
        return new Scene(OptionalDouble.of(seconds), frameRate, gravity, air, contact, solver, cloths, bodies, sensors);
    }

    public Scene frameRate(double perSecond) {
        return new Scene(duration, perSecond, gravity, air, contact, solver, cloths, bodies, sensors);
    }

    public Scene gravity(double x, double y, double z) {
        return new Scene(duration, frameRate, new Vector3d(x, y, z), air, contact, solver, cloths, bodies, sensors);
    }

    public Scene air(Air around) {
        return new Scene(duration, frameRate, gravity, around, contact, solver, cloths, bodies, sensors);
    }

    /** For objects that have none of their own. */
    public Scene contact(Contact shared) {
        return new Scene(duration, frameRate, gravity, air, shared, solver, cloths, bodies, sensors);
    }

    public Scene solver(Solver method) {
        return new Scene(duration, frameRate, gravity, air, contact, method, cloths, bodies, sensors);
    }

    public Scene add(Cloth cloth) {
        return new Scene(duration, frameRate, gravity, air, contact, solver, plus(cloths, cloth), bodies, sensors);
    }

    public Scene add(Body body) {
        return new Scene(duration, frameRate, gravity, air, contact, solver, cloths, plus(bodies, body), sensors);
    }

    /** Add the object that it watches first. */
    public Scene add(Sensor sensor) {
        return new Scene(duration, frameRate, gravity, air, contact, solver, cloths, bodies, plus(sensors, sensor));
    }

    private static <T> List<T> plus(List<T> list, T item) {
        return Stream.concat(list.stream(), Stream.of(item)).toList();
    }
}
