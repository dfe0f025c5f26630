package org.muslin.scene;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.input.InputException;
import org.muslin.input.Require;
import org.muslin.mesh.Frames;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.Mesh;

/** An obstacle that is fixed, follows a motion, or, if it is a mesh, deforms through the frames of an animation. */
public final class Body {
    private record Scratch(Vector3d place, Quaterniond orientation, Vector3d point) {}

    /** Threads may share a body. */
    private static final ThreadLocal<Scratch> SCRATCH =
            ThreadLocal.withInitial(() -> new Scratch(new Vector3d(), new Quaterniond(), new Vector3d()));

    private final String name;
    private final Shape shape;
    private final Vector3dc position;
    private final Quaterniondc rotation;
    private final Motion motion;
    private final Animation animation;
    private final Optional<Contact> contact;
    private final int vertexCount;

    private Body(String name, Shape shape) {
        Mesh mesh = shape.mesh();
        this.name = name;
        this.shape = shape;
        position = new Vector3d();
        rotation = new Quaterniond();
        motion = Motion.NONE;
        animation = Animation.still(mesh.positions());
        contact = Optional.empty();
        vertexCount = mesh.vertexCount();
    }

    private Body(
            Body same,
            Vector3dc position,
            Quaterniondc rotation,
            Motion motion,
            Animation animation,
            Optional<Contact> contact) {
        name = same.name;
        shape = same.shape;
        vertexCount = same.vertexCount;
        this.position = position;
        this.rotation = rotation;
        this.motion = motion;
        this.animation = animation;
        this.contact = contact;
    }

    /** Fixed at the origin. */
    public static Body of(String name, Shape shape) {
        Names.require(name);
        return new Body(name, shape);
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

    /** Open or closed. */
    public static Body mesh(String name, Mesh mesh) {
        return of(name, new Shape.Surface(mesh));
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
        Vector3dc place = Require.vector("position", new Vector3d(x, y, z));
        return new Body(this, place, rotation, motion, animation, contact);
    }

    /** In degrees about x, then y, then z. */
    public Body rotation(double x, double y, double z) {
        Quaterniondc turned = Euler.rotation(Require.vector("rotation", new Vector3d(x, y, z)));
        return new Body(this, position, turned, motion, animation, contact);
    }

    /** It turns about the body's position, and about the scene's axes. */
    public Motion motion() {
        return motion;
    }

    public Body motion(Motion keys) {
        return new Body(this, position, rotation, keys, animation, contact);
    }

    /**
     * Deforms a mesh body. Each frame has the xyz of the mesh's vertices, in the mesh's own frame, and the first is the
     * mesh at time 0. Position, rotation and motion act on top.
     */
    public Body animation(List<double[]> frames, double frameRate) {
        requireSurface();
        return new Body(this, position, rotation, motion, animation.through(frames, frameRate), contact);
    }

    /** The same from a PC2 file, or from OBJ files named like walk_####.obj, in the units and axes of the mesh's file. */
    public Body animation(Path file, double frameRate) {
        requireSurface();
        Require.positive("frame_rate", frameRate);
        Frames frames = Frames.read(file, shape.mesh());
        return animation(frames.shapes(), frameRate / frames.spacing());
    }

    private void requireSurface() {
        if (!(shape instanceof Shape.Surface)) {
            throw new InputException("animation is for a mesh. Move other shapes with motion.");
        }
    }

    /** Held at its start for a time, and then moving as before. */
    Body delayed(double seconds) {
        return new Body(this, position, rotation, motion.delayed(seconds), animation.delayed(seconds), contact);
    }

    public boolean deforms() {
        return animation.deforms();
    }

    /** By its motion or its animation. */
    public boolean moves() {
        return motion.moves() || deforms();
    }

    /** The times at which a vertex's velocity may jump, rising, without time 0: motion keys and animation frames. */
    public double[] keyTimes() {
        DoubleStream keys = motion.moves() ? DoubleStream.of(motion.keyTimes()) : DoubleStream.empty();
        return DoubleStream.concat(keys, DoubleStream.of(animation.keyTimes()))
                .sorted()
                .distinct()
                .toArray();
    }

    /** The time after which it never moves; 0 if it is fixed. Computed on each call. */
    public double lastChange() {
        return DoubleStream.of(keyTimes()).max().orElse(0);
    }

    /** Empty where it takes the scene's. */
    public Optional<Contact> contact() {
        return contact;
    }

    public Body contact(Contact own) {
        return new Body(this, position, rotation, motion, animation, Optional.of(own));
    }

    /** Sets the place and orientation at a time. Allocates nothing. */
    public void pose(double time, Vector3d place, Quaterniond orientation) {
        motion.at(time, place, orientation);
        place.add(position);
        orientation.mul(rotation);
    }

    /** Sets the xyz of its shape's mesh at a time, in scene coordinates. Allocates nothing. */
    public void vertices(double time, double[] xyz) {
        Scratch scratch = SCRATCH.get();
        pose(time, scratch.place, scratch.orientation);
        animation.at(time, xyz);
        for (int v = 0; v < vertexCount; v++) {
            scratch.point.set(xyz[3 * v], xyz[3 * v + 1], xyz[3 * v + 2]);
            Geometry.put(xyz, v, scratch.point.rotate(scratch.orientation).add(scratch.place));
        }
    }

    /** A new array of the same. */
    public double[] vertices(double time) {
        double[] xyz = new double[3 * vertexCount];
        vertices(time, xyz);
        return xyz;
    }
}
