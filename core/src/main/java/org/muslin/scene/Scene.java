package org.muslin.scene;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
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
        List<Strand> strands,
        List<Spring> springs,
        List<Seam> seams,
        Sewing sewing,
        Damping damping,
        List<Sensor> sensors) {
    /** A scene's values while some are being changed. */
    private static final class Draft {
        OptionalDouble duration = OptionalDouble.empty();
        double settle;
        double frameRate = 60;
        Vector3dc gravity = new Vector3d(0, 0, -9.81);
        Air air = Air.VACUUM;
        Contact contact = Contact.DEFAULT;
        Solver solver = Solver.converged();
        List<Cloth> cloths = List.of();
        List<Body> bodies = List.of();
        List<Strand> strands = List.of();
        List<Spring> springs = List.of();
        List<Seam> seams = List.of();
        Sewing sewing = Sewing.DEFAULT;
        Damping damping = Damping.NONE;
        List<Sensor> sensors = List.of();

        Scene scene() {
            return new Scene(
                    duration, settle, frameRate, gravity, air, contact, solver, cloths, bodies, strands, springs, seams,
                    sewing, damping, sensors);
        }
    }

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
            // A run is rounded up to a whole frame.
            if (frameRate < 1 && duration.getAsDouble() * frameRate < 0.5) {
                throw new InputException("one frame lasts " + Words.number(1 / frameRate)
                        + " s, over twice the duration. Give frame_rate in frames a second.");
            }
        }
        gravity = Require.vector("gravity", gravity);
        cloths = List.copyOf(cloths);
        bodies = List.copyOf(bodies);
        sensors = List.copyOf(sensors);
        strands = List.copyOf(strands);
        springs = List.copyOf(springs);
        seams = List.copyOf(seams);
        List<String> objects = names(cloths, bodies, strands);
        Names.requireDistinct("objects", objects);
        Names.requireDistinct("sensors", sensors.stream().map(Sensor::name).toList());
        for (Sensor sensor : sensors) {
            if (sensor instanceof Sensor.Probe probe) indexOf(probe.object(), objects, " to probe");
        }
    }

    private static List<String> names(List<Cloth> cloths, List<Body> bodies, List<Strand> strands) {
        return Stream.of(
                        cloths.stream().map(Cloth::name),
                        bodies.stream().map(Body::name),
                        strands.stream().map(Strand::name))
                .flatMap(names -> names)
                .toList();
    }

    private static int indexOf(String name, List<String> objects, String purpose) {
        if (objects.contains(name)) return objects.indexOf(name);
        throw new InputException("there is no object " + Words.quote(name) + purpose + ". "
                + (objects.isEmpty()
                        ? "Add it first."
                        : "The nearest is " + Words.quote(Words.nearest(name, objects)) + "."));
    }

    /** An object's number, counting the cloths, then the bodies, then the strands. Throws if there is none. */
    public int indexOf(String object) {
        return indexOf(object, names(cloths, bodies, strands), "");
    }

    /** No objects and no duration: 60 frames a second, Earth's gravity, a vacuum, and the converging solver. */
    public static Scene empty() {
        return new Draft().scene();
    }

    private Scene with(Consumer<Draft> change) {
        Draft draft = new Draft();
        draft.duration = duration;
        draft.settle = settle;
        draft.frameRate = frameRate;
        draft.gravity = gravity;
        draft.air = air;
        draft.contact = contact;
        draft.solver = solver;
        draft.cloths = cloths;
        draft.bodies = bodies;
        draft.strands = strands;
        draft.springs = springs;
        draft.seams = seams;
        draft.sewing = sewing;
        draft.damping = damping;
        draft.sensors = sensors;
        change.accept(draft);
        return draft.scene();
    }

    public Scene duration(double seconds) {
        return with(d -> d.duration = OptionalDouble.of(seconds));
    }

    /** Simulates that long before frame 0, with every motion, animation and ramp held at its start. */
    public Scene settle(double seconds) {
        return with(d -> d.settle = seconds);
    }

    /** The same events, on a clock that starts when settling does. */
    public Scene fromSettling() {
        if (settle == 0) {
            return this;
        }
        return with(d -> {
            d.duration = OptionalDouble.empty();
            d.settle = 0;
            d.cloths = cloths.stream().map(cloth -> cloth.delayed(settle)).toList();
            d.bodies = bodies.stream().map(body -> body.delayed(settle)).toList();
            d.strands = strands.stream().map(strand -> strand.delayed(settle)).toList();
        });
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

    /** Throws {@link InputException} if there is none of that name. */
    public Cloth cloth(String name) {
        return cloths.get(indexOf(name, names(cloths, List.of(), List.of()), " among the cloths"));
    }

    /** The body's own contact, or else the scene's. */
    public Contact contactOf(Body body) {
        return body.contact().orElse(contact);
    }

    /** Whether the pin follows a free body, and so pulls on it. */
    public boolean pulls(Pin pin) {
        return pin.follow().filter(name -> body(name).free()).isPresent();
    }

    public Scene frameRate(double perSecond) {
        return with(d -> d.frameRate = perSecond);
    }

    public Scene gravity(double x, double y, double z) {
        return with(d -> d.gravity = new Vector3d(x, y, z));
    }

    public Scene air(Air around) {
        return with(d -> d.air = around);
    }

    /** For objects that have none of their own. */
    public Scene contact(Contact shared) {
        return with(d -> d.contact = shared);
    }

    /** For strands, and for free bodies that have none of their own. */
    public Scene damping(Damping shared) {
        return with(d -> d.damping = shared);
    }

    public Scene solver(Solver method) {
        return with(d -> d.solver = method);
    }

    public Scene add(Cloth cloth) {
        return with(d -> d.cloths = plus(cloths, cloth));
    }

    /** In place of the cloth of the same name. */
    public Scene replace(Cloth cloth) {
        if (cloths.stream().noneMatch(old -> old.name().equals(cloth.name()))) {
            throw new InputException("there is no cloth " + Words.quote(cloth.name()) + " to replace.");
        }
        return with(d -> d.cloths = cloths.stream()
                .map(old -> old.name().equals(cloth.name()) ? cloth : old)
                .toList());
    }

    public Scene add(Body body) {
        return with(d -> d.bodies = plus(bodies, body));
    }

    public Scene add(Strand strand) {
        return with(d -> d.strands = plus(strands, strand));
    }

    /** Add the objects at its ends first. */
    public Scene add(Spring spring) {
        Attachment from = Attachment.of(this, spring.from());
        if (Double.isInfinite(from.reducedMass(Attachment.of(this, spring.to())))) {
            throw new InputException("neither end of a spring can move. End it on a cloth, a strand or a free body.");
        }
        return with(d -> d.springs = plus(springs, spring));
    }

    /** Add its cloths first. */
    public Scene add(Seam seam) {
        seam.stitches(cloth(seam.from()), cloth(seam.to()));
        return with(d -> d.seams = plus(seams, seam));
    }

    public Scene sewing(Sewing how) {
        return with(d -> d.sewing = how);
    }

    /** Add what it watches first. */
    public Scene add(Sensor sensor) {
        sensor.requireIn(this);
        return with(d -> d.sensors = plus(sensors, sensor));
    }

    private static <T> List<T> plus(List<T> list, T item) {
        return Stream.concat(list.stream(), Stream.of(item)).toList();
    }
}
