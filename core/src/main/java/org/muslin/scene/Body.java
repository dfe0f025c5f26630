package org.muslin.scene;

import java.util.Optional;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.input.Require;

/** A rigid obstacle that is fixed or follows a motion. */
public final class Body {
    private final String name;
    private final Shape shape;
    private final Vector3dc position;
    private final Quaterniondc rotation;
    private final Motion motion;
    private final Optional<Contact> contact;

    private Body(
            String name,
            Shape shape,
            Vector3dc position,
            Quaterniondc rotation,
            Motion motion,
            Optional<Contact> contact) {
        this.name = name;
        this.shape = shape;
        this.position = position;
        this.rotation = rotation;
        this.motion = motion;
        this.contact = contact;
    }

    /** Fixed at the origin. */
    public static Body of(String name, Shape shape) {
        Names.require(name);
        return new Body(name, shape, new Vector3d(), new Quaterniond(), Motion.NONE, Optional.empty());
    }

    public static Body plane(String name) {
        return of(name, new Shape.Plane());
    }

    public static Body sphere(String name, double radius) {
        return of(name, new Shape.Sphere(radius));
    }

    public static Body box(String name, double x, double y, double z) {
        return of(name, new Shape.Box(new Vector3d(x, y, z)));
    }

    public static Body cylinder(String name, double radius, double length) {
        return of(name, new Shape.Cylinder(radius, length));
    }

    public static Body capsule(String name, double radius, double length) {
        return of(name, new Shape.Capsule(radius, length));
    }

    public String name() {
        return name;
    }

    public Shape shape() {
        return shape;
    }

    /** Where it starts. */
    public Vector3dc position() {
        return position;
    }

    public Body position(double x, double y, double z) {
        return new Body(name, shape, Require.vector("position", new Vector3d(x, y, z)), rotation, motion, contact);
    }

    /** In degrees about x, then y, then z. */
    public Body rotation(double x, double y, double z) {
        Quaterniondc turned = Euler.rotation(Require.vector("rotation", new Vector3d(x, y, z)));
        return new Body(name, shape, position, turned, motion, contact);
    }

    /** It turns about the body's position, and about the scene's axes. */
    public Motion motion() {
        return motion;
    }

    public Body motion(Motion keys) {
        return new Body(name, shape, position, rotation, keys, contact);
    }

    /** Empty where it takes the scene's. */
    public Optional<Contact> contact() {
        return contact;
    }

    public Body contact(Contact own) {
        return new Body(name, shape, position, rotation, motion, Optional.of(own));
    }

    /** Sets the place and orientation at a time. Allocates nothing. */
    public void pose(double time, Vector3d place, Quaterniond orientation) {
        motion.at(time, place, orientation);
        place.add(position);
        orientation.mul(rotation);
    }
}
