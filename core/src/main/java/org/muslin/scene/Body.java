package org.muslin.scene;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.input.InputException;
import org.muslin.input.Require;
import org.muslin.material.Material;
import org.muslin.mesh.Frames;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.Mesh;

/** A body that is fixed, follows a motion, deforms through the frames of an animation, or has a mass and is free. */
public final class Body {
    private record Scratch(Vector3d place, Quaterniond orientation, Vector3d point) {}

    /** Threads may share a body. */
    private static final ThreadLocal<Scratch> SCRATCH =
            ThreadLocal.withInitial(() -> new Scratch(new Vector3d(), new Quaterniond(), new Vector3d()));

    /** The optional values with their defaults. Only {@link #with} changes them, and only in a new copy. */
    private static final class Settings {
        Vector3dc position = new Vector3d();
        Quaterniondc rotation = new Quaterniond();
        Motion motion = Motion.NONE;
        Animation animation;
        Optional<Contact> contact = Optional.empty();
        Optional<Dynamics> dynamics = Optional.empty();

        Settings(Animation animation) {
            this.animation = animation;
        }
    }

    private final String name;
    private final Shape shape;
    private final int vertexCount;
    private final Settings settings;

    private Body(String name, Shape shape, int vertexCount, Settings settings) {
        this.name = name;
        this.shape = shape;
        this.vertexCount = vertexCount;
        this.settings = settings;
        if (free() && (settings.motion.moves() || deforms())) {
            throw new InputException("a body with a mass or a material is free, so it can't have a motion or an"
                    + " animation too. Remove one of the two.");
        }
    }

    private Body with(Consumer<Settings> change) {
        Settings copy = new Settings(settings.animation);
        copy.position = settings.position;
        copy.rotation = settings.rotation;
        copy.motion = settings.motion;
        copy.contact = settings.contact;
        copy.dynamics = settings.dynamics;
        change.accept(copy);
        return new Body(name, shape, vertexCount, copy);
    }

    /** Fixed at the origin. */
    public static Body of(String name, Shape shape) {
        Names.require(name);
        Mesh mesh = shape.mesh();
        return new Body(name, shape, mesh.vertexCount(), new Settings(Animation.still(mesh.positions())));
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
        return settings.position;
    }

    public Body position(double x, double y, double z) {
        Vector3dc place = Require.vector("position", new Vector3d(x, y, z));
        return with(s -> s.position = place);
    }

    /** In degrees about x, then y, then z. */
    public Body rotation(double x, double y, double z) {
        Quaterniondc turned = Euler.rotation(Require.vector("rotation", new Vector3d(x, y, z)));
        return with(s -> s.rotation = turned);
    }

    /** It turns about the body's position, and about the scene's axes. */
    public Motion motion() {
        return settings.motion;
    }

    public Body motion(Motion keys) {
        return with(s -> s.motion = keys);
    }

    /**
     * Deforms a mesh body. Each frame has the xyz of the mesh's vertices, in the mesh's own frame, and the first is the
     * mesh at time 0. Position, rotation and motion act on top.
     */
    public Body animation(List<double[]> frames, double frameRate) {
        requireSurface();
        return with(s -> s.animation = s.animation.through(frames, frameRate));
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
        return with(s -> {
            s.motion = s.motion.delayed(seconds);
            s.animation = s.animation.delayed(seconds);
            s.dynamics = s.dynamics.map(d -> d.delayed(seconds));
        });
    }

    public boolean deforms() {
        return settings.animation.deforms();
    }

    /** By its motion or its animation, or because it is free. */
    public boolean moves() {
        return motion().moves() || deforms() || free();
    }

    /** The times at which a vertex's velocity may jump, rising, without time 0: motion keys and animation frames. */
    public double[] keyTimes() {
        DoubleStream keys = motion().moves() ? DoubleStream.of(motion().keyTimes()) : DoubleStream.empty();
        return DoubleStream.concat(keys, DoubleStream.of(settings.animation.keyTimes()))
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
        return settings.contact;
    }

    public Body contact(Contact own) {
        return with(s -> s.contact = Optional.of(own));
    }

    /** Whether forces move it. */
    public boolean free() {
        return settings.dynamics.isPresent();
    }

    /** Empty unless it is free. */
    public Optional<Dynamics> dynamics() {
        return settings.dynamics;
    }

    /** In kg; infinite unless it is free. */
    public double mass() {
        return settings.dynamics.map(Dynamics::mass).orElse(Double.POSITIVE_INFINITY);
    }

    /** Makes it free, with the mass spread evenly through its shape. */
    public Body mass(double kilograms) {
        Dynamics weighed = settings.dynamics
                .orElseGet(() -> Dynamics.of(kilograms, Inertia.of(shape)))
                .mass(kilograms);
        return with(s -> s.dynamics = Optional.of(weighed));
    }

    /** Makes it free, with the material's density. An open mesh is a shell of the material's thickness. */
    public Body material(Material material) {
        Inertia inertia = Inertia.of(shape);
        double area = inertia.volume() > 0 ? inertia.volume() / material.thickness() : inertia.area();
        return mass(area * material.arealDensity());
    }

    public Body material(String libraryName) {
        return material(Material.named(libraryName));
    }

    /** Of the centre of mass at the start, in m/s. This and the next four are for a body that has its mass already. */
    public Body velocity(double x, double y, double z) {
        return freely("velocity", d -> d.velocities(new Vector3d(x, y, z), d.angularVelocity()));
    }

    /** At the start, in degrees a second about the scene's axes. */
    public Body angularVelocity(double x, double y, double z) {
        return freely("angular_velocity", d -> d.velocities(d.velocity(), new Vector3d(x, y, z)));
    }

    /** In place of the scene's. */
    public Body damping(Damping own) {
        return freely("damping", d -> d.damping(own));
    }

    public Body drag(Drag drag) {
        return freely("drag", d -> d.drag(drag));
    }

    public Body load(BodyLoad load) {
        return freely("loads", d -> d.load(load));
    }

    private Body freely(String key, UnaryOperator<Dynamics> change) {
        if (!free()) throw new InputException(key + " is for a free body. Give it a mass or a material first.");
        return with(s -> s.dynamics = s.dynamics.map(change));
    }

    /** Where its centre of mass starts, or its position if it isn't free. */
    public Vector3dc startCentre() {
        return settings.dynamics
                .map(d -> (Vector3dc) settings.rotation
                        .transform(d.inertia().centre(), new Vector3d())
                        .add(position()))
                .orElse(position());
    }

    /** Sets the place and orientation at a time; a free body's are those of its start. Allocates nothing. */
    public void pose(double time, Vector3d place, Quaterniond orientation) {
        motion().at(time, place, orientation);
        place.add(position());
        orientation.mul(settings.rotation);
    }

    /** Sets the xyz of its shape's mesh at a time, in scene coordinates. Allocates nothing. */
    public void vertices(double time, double[] xyz) {
        Scratch scratch = SCRATCH.get();
        pose(time, scratch.place, scratch.orientation);
        settings.animation.at(time, xyz);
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
