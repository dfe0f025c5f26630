package org.muslin.file;

import java.util.stream.DoubleStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.scene.Body;
import org.muslin.scene.BodyLoad;
import org.muslin.scene.Contact;
import org.muslin.scene.Damping;
import org.muslin.scene.Drag;
import org.muslin.scene.Scene;
import org.muslin.scene.Spring;
import org.muslin.scene.Strand;

/** Reads what makes a body free, and contact, damping, springs and strands. */
final class BodyReader {
    private static final int SEGMENTS = 20;

    private BodyReader() {}

    static Body dynamics(Body fixed, Section keys, Scene scene) {
        if (keys.has("mass")) keys.forbid("gives the mass too. Remove one of the two", "material");
        Body body = keys.apply(fixed, "mass", (b, v) -> b.mass(v.number()));
        body = keys.apply(body, "material", (b, v) -> b.material(MaterialReader.read(v)));
        body = keys.applyVector(body, "velocity", Body::velocity);
        body = keys.applyVector(body, "angular_velocity", Body::angularVelocity);
        body = keys.apply(body, "damping", (b, v) -> b.damping(damping(v, scene.damping())));
        body = keys.apply(body, "drag", (b, v) -> b.drag(drag(v.section())));
        return keys.applyEach(body, "loads", "", (b, v) -> b.load(load(v)));
    }

    /** What it leaves out is as in {@code otherwise}. */
    static Contact contact(Value value, Contact otherwise) {
        Section keys = value.section();
        if (keys.has("max_penetration"))
            keys.forbid("follows from max_penetration. Remove one of the two", "stiffness");
        requireOneDamping(keys);
        Contact contact = keys.apply(otherwise, "friction", (c, v) -> c.friction(v.number()));
        contact = keys.apply(contact, "rolling_friction", (c, v) -> c.rollingFriction(v.number()));
        contact = keys.apply(contact, "max_penetration", (c, v) -> c.maxPenetration(v.number()));
        contact = keys.apply(contact, "stiffness", (c, v) -> c.stiffness(v.number()));
        contact = keys.apply(contact, "damping_ratio", (c, v) -> c.dampingRatio(v.number()));
        return keys.apply(contact, "damping", (c, v) -> c.damping(v.number()));
    }

    private static void requireOneDamping(Section keys) {
        if (keys.has("damping_ratio")) keys.forbid("follows from damping_ratio. Remove one of the two", "damping");
    }

    static Damping damping(Value value, Damping otherwise) {
        Section keys = value.section();
        Damping damping = keys.apply(otherwise, "linear", (d, v) -> d.linear(v.number()));
        damping = keys.apply(damping, "angular", (d, v) -> d.angular(v.number()));
        damping = keys.apply(damping, "linear_threshold", (d, v) -> d.linearThreshold(v.number()));
        damping = keys.apply(damping, "angular_threshold", (d, v) -> d.angularThreshold(v.number()));
        return keys.apply(damping, "max_angular_speed", (d, v) -> d.maxAngularSpeed(v.number()));
    }

    private static Drag drag(Section keys) {
        Drag drag = keys.build(() -> Drag.of(keys.number("coefficient")));
        drag = keys.apply(drag, "area", (d, v) -> d.area(v.number()));
        return keys.applyVector(drag, "centre", Drag::centre);
    }

    private static BodyLoad load(Value value) {
        Section keys = value.section();
        if (!keys.has("force") && !keys.has("torque")) throw value.mistake("a load needs a force or a torque.");
        return keys.build(() -> new BodyLoad(
                vector(keys, "force"),
                vector(keys, "torque"),
                keys.find("at").map(Value::vector),
                keys.number("ramp", 0),
                keys.number("delay", 0)));
    }

    static Vector3dc vector(Section keys, String key) {
        return keys.find(key).map(Value::vector).orElseGet(Vector3d::new);
    }

    static Spring spring(Value value) {
        Section keys = value.section();
        requireOneDamping(keys);
        Spring spring =
                keys.build(() -> Spring.between(end(keys.get("from")), end(keys.get("to")), keys.number("stiffness")));
        spring = keys.apply(spring, "damping", (s, v) -> s.damping(v.number()));
        spring = keys.apply(spring, "damping_ratio", (s, v) -> s.dampingRatio(v.number()));
        return keys.apply(spring, "length", (s, v) -> s.length(v.number()));
    }

    private static Spring.End end(Value value) {
        Section keys = value.section();
        Value what = keys.oneOf("object", "point");
        if (keys.has("point")) {
            keys.forbid("is for an object, and this end is a fixed point", "at", "vertex");
            return what.build(() -> Spring.End.point(
                    what.vector().x(), what.vector().y(), what.vector().z()));
        }
        Spring.End end = keys.has("vertex")
                ? Spring.End.vertex(what.text(), keys.get("vertex").integer())
                : Spring.End.object(what.text());
        return keys.applyVector(end, "at", Spring.End::at);
    }

    static Strand strand(Value value, Scene scene) {
        Section keys = value.section();
        requireOneDamping(keys);
        Strand strand = keys.build(() -> path(keys));
        strand = keys.apply(strand, "radius", (s, v) -> s.radius(v.number()));
        strand = keys.apply(strand, "mass", (s, v) -> s.mass(v.number()));
        strand = keys.apply(strand, "stiffness", (s, v) -> s.stiffness(v.number()));
        strand = keys.apply(strand, "damping", (s, v) -> s.damping(v.number()));
        strand = keys.apply(strand, "damping_ratio", (s, v) -> s.dampingRatio(v.number()));
        strand = keys.apply(strand, "bending", (s, v) -> s.bending(v.number()));
        strand = keys.applyVector(strand, "velocity", Strand::velocity);
        strand = keys.apply(strand, "contact", (s, v) -> s.contact(contact(v, scene.contact())));
        return keys.applyEach(strand, "pins", "", (s, v) -> s.pin(ObjectReader.pin(v, scene)));
    }

    private static Strand path(Section keys) {
        String name = keys.get("name").text();
        Value start = keys.oneOf("from", "points");
        if (keys.has("from")) {
            int segments = keys.find("segments").map(Value::integer).orElse(SEGMENTS);
            return Strand.between(name, start.vector(), keys.get("to").vector(), segments);
        }
        keys.forbid("goes with from, and this strand has points", "to", "segments");
        return Strand.through(
                name,
                start.list().stream()
                        .map(Value::vector)
                        .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y(), point.z()))
                        .toArray());
    }
}
