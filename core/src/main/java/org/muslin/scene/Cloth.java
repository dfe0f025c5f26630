package org.muslin.scene;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.input.InputException;
import org.muslin.input.Require;
import org.muslin.material.Material;
import org.muslin.mesh.Bounds;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.Mesh;
import org.muslin.mesh.Remembered;
import org.muslin.mesh.Topology;

/** A deformable sheet. Its vertices are its mid-surface. It starts in its rest shape, unless it is given another. */
public final class Cloth {
    /** A box takes vertices that rounding has put just outside it, by this share of the cloth's size. */
    private static final double BOX_SLACK = 1e-9;

    /** The least height of a triangle, as a share of its longest side, that floats can still give a normal. */
    private static final double THINNEST = 1e-4;

    /** As a share of its delay. A steeper ramp would be lost in the floats that add up a delayed load's two parts. */
    private static final double STEEPEST_RAMP = 1e-4;

    /** The optional values with their defaults. Only {@link #with} changes them, and only in a new copy. */
    private static final class Settings {
        Material material = Material.named("cotton");
        Vector3dc position = new Vector3d();
        Quaterniondc rotation = new Quaterniond();
        Vector3dc velocity = new Vector3d();
        Optional<Vector3dc> warp = Optional.empty();
        double warpAngle;
        Damping damping = Damping.NONE;
        Optional<Contact> contact = Optional.empty();
        boolean selfContact = true;
        boolean sewsLooseEdges = true;
        Optional<double[]> rest = Optional.empty();
        List<Pin> pins = List.of();
        List<Load> loads = List.of();
    }

    private final String name;
    private final Mesh mesh;
    private final Remembered sound = new Remembered();
    private final Settings settings;

    private Cloth(String name, Mesh mesh, Settings settings) {
        this.name = name;
        this.mesh = mesh;
        this.settings = settings;
    }

    /** Of cotton, at rest at the origin. */
    public static Cloth of(String name, Mesh mesh) {
        Names.require(name);
        double area = Geometry.area(mesh.positions(), mesh.triangles());
        if (area == 0 || !Double.isFinite(area)) {
            throw new InputException("a cloth's area can't be " + area + " m2. Check its faces and its scale.");
        }
        return new Cloth(name, mesh.asSheet(), new Settings());
    }

    public String name() {
        return name;
    }

    /** In its own frame, before rotation and position. */
    public Mesh mesh() {
        return mesh;
    }

    public Material material() {
        return settings.material;
    }

    public Cloth material(Material material) {
        return with(s -> s.material = material);
    }

    public Cloth material(String libraryName) {
        return material(Material.named(libraryName));
    }

    public Cloth position(double x, double y, double z) {
        return with(s -> s.position = Require.vector("position", new Vector3d(x, y, z)));
    }

    /** In degrees about x, then y, then z. */
    public Cloth rotation(double x, double y, double z) {
        return with(s -> s.rotation = Euler.rotation(Require.vector("rotation", new Vector3d(x, y, z))));
    }

    /** At the start. */
    public Vector3dc velocity() {
        return settings.velocity;
    }

    public Cloth velocity(double x, double y, double z) {
        return with(s -> s.velocity = Require.vector("velocity", new Vector3d(x, y, z)));
    }

    /** The direction that is projected onto the surface. It is in the mesh's frame, and so turns with the cloth. */
    public Cloth warp(double x, double y, double z) {
        Vector3dc direction = Require.vector("warp", new Vector3d(x, y, z));
        if (direction.lengthSquared() == 0) {
            throw new InputException("warp is a direction, so it can't be [0, 0, 0].");
        }
        return with(s -> s.warp = Optional.of(direction));
    }

    /** Turns the warp about each face's normal, in degrees from where it would run: 45 cuts a pattern on the bias. */
    public Cloth warpAngle(double degrees) {
        Require.finite("warp_angle", degrees);
        return with(s -> s.warpAngle = degrees);
    }

    public Damping damping() {
        return settings.damping;
    }

    public Cloth damping(Damping damping) {
        return with(s -> s.damping = damping);
    }

    /** Empty where it takes the scene's. */
    public Optional<Contact> contact() {
        return settings.contact;
    }

    public Cloth contact(Contact contact) {
        return with(s -> s.contact = Optional.of(contact));
    }

    public boolean selfContact() {
        return settings.selfContact;
    }

    public Cloth selfContact(boolean on) {
        return with(s -> s.selfContact = on);
    }

    /** Whether the lines of its mesh's file are stitches, as they are in Blender. They are by default. */
    public boolean sewsLooseEdges() {
        return settings.sewsLooseEdges;
    }

    public Cloth sewLooseEdges(boolean on) {
        return with(s -> s.sewsLooseEdges = on);
    }

    public List<Pin> pins() {
        return settings.pins;
    }

    /** Adds a pin. */
    public Cloth pin(Pin pin) {
        requireInMesh(pin.selection());
        return with(s -> s.pins = Stream.concat(s.pins.stream(), Stream.of(pin)).toList());
    }

    public List<Load> loads() {
        return settings.loads;
    }

    /** Adds a load. */
    public Cloth load(Load load) {
        requireInMesh(load.selection());
        return with(
                s -> s.loads = Stream.concat(s.loads.stream(), Stream.of(load)).toList());
    }

    /** The shape in which it has no stress: an xyz for each of the mesh's vertices, in the mesh's frame. */
    public Cloth rest(double[] xyz) {
        if (xyz.length != 3 * mesh.vertexCount()) {
            throw new InputException("rest has " + xyz.length + " numbers, but the mesh's vertices need "
                    + 3 * mesh.vertexCount() + ".");
        }
        double area = Geometry.area(xyz, mesh.triangles());
        if (area == 0 || !Double.isFinite(area)) {
            throw new InputException("rest can't have an area of " + area + " m2. Check its vertices.");
        }
        return with(s -> s.rest = Optional.of(xyz.clone()));
    }

    /** The same from an OBJ with the same vertices as the mesh's file, in the same units and axes. */
    public Cloth rest(Path file) {
        return rest(mesh.readShape(file));
    }

    public boolean startsInRestShape() {
        return settings.rest.isEmpty();
    }

    /** Those of the mesh that are simulated, rising: with an area at rest and at the start, and not doubled. */
    public int[] soundTriangles() {
        return sound.get(this::findSoundTriangles);
    }

    private int[] findSoundTriangles() {
        int[] triangles = mesh.triangles();
        double[] start = startPositions();
        double[] rest = restPositions();
        BitSet doubled = Topology.doubled(triangles);
        return IntStream.range(0, mesh.triangleCount())
                .filter(t -> !doubled.get(t) && hasArea(start, triangles, t) && hasArea(rest, triangles, t))
                .toArray();
    }

    private static boolean hasArea(double[] xyz, int[] triangles, int t) {
        Vector3d a = Geometry.edge(xyz, triangles, t, 1);
        Vector3d b = Geometry.edge(xyz, triangles, t, 2);
        double longest = Math.max(a.distanceSquared(b), Math.max(a.lengthSquared(), b.lengthSquared()));
        return a.cross(b).length() > THINNEST * longest;
    }

    /** With its pins and ramps held at their start for a time above 0. */
    Cloth delayed(double seconds) {
        return with(s -> {
            s.pins = s.pins.stream()
                    .map(pin -> pin.motion(pin.motion().delayed(seconds)))
                    .toList();
            s.loads = s.loads.stream().flatMap(load -> delayed(load, seconds)).toList();
        });
    }

    /** A ramp that starts late is one of the same slope from time 0, less one that ends where it starts. */
    private static Stream<Load> delayed(Load load, double seconds) {
        if (load.ramp() == 0) {
            return Stream.of(load);
        }
        double ramp = Math.max(load.ramp(), STEEPEST_RAMP * seconds);
        double early = seconds / ramp;
        return Stream.of(
                load.times(1 + early).ramp(seconds + ramp), load.times(-early).ramp(seconds));
    }

    /** The xyz of each vertex in scene coordinates. Computed on each call. */
    public double[] startPositions() {
        return placed(mesh.positions());
    }

    /** The same for the rest shape. */
    public double[] restPositions() {
        return placed(settings.rest.map(double[]::clone).orElseGet(mesh::positions));
    }

    private double[] placed(double[] xyz) {
        for (int v = 0; v < mesh.vertexCount(); v++) {
            Geometry.put(
                    xyz, v, Geometry.point(xyz, v).rotate(settings.rotation).add(settings.position));
        }
        return xyz;
    }

    /** A unit xyz for each triangle, in its plane and in scene coordinates. Computed on each call. */
    public double[] warpDirections() {
        return new Warp(mesh, startPositions(), settings.rotation, settings.warp, settings.warpAngle).directions();
    }

    /** In words, which rule gives the warp. */
    public String warpRule() {
        return new Warp(mesh, startPositions(), settings.rotation, settings.warp, settings.warpAngle).rule();
    }

    /** The selected vertices, sorted and distinct. */
    public int[] select(Selection selection) {
        return IntStream.of(chosen(selection))
                .map(mesh.riders()::host)
                .sorted()
                .distinct()
                .toArray();
    }

    private int[] chosen(Selection selection) {
        if (selection instanceof Selection.Vertices vertices) {
            return vertices.indices().stream()
                    .mapToInt(mesh::vertexOfWritten)
                    .sorted()
                    .distinct()
                    .toArray();
        }
        if (selection instanceof Selection.Group group) {
            return mesh.verticesOf(group.name());
        }
        IntStream all = IntStream.range(0, mesh.vertexCount());
        if (selection instanceof Selection.Box box) {
            double[] xyz = startPositions();
            Bounds inside = new Bounds(box.min(), box.max());
            double slack = BOX_SLACK * Bounds.of(xyz).longestSide();
            return all.filter(v -> inside.distance(Geometry.point(xyz, v)) <= slack)
                    .toArray();
        }
        return all.toArray();
    }

    /** What a box holds depends on a position that may be set later, so that is left to the scene's check. */
    private void requireInMesh(Selection selection) {
        if (!(selection instanceof Selection.Box)) {
            select(selection);
        }
    }

    private Cloth with(Consumer<Settings> change) {
        Settings copy = new Settings();
        copy.material = settings.material;
        copy.position = settings.position;
        copy.rotation = settings.rotation;
        copy.velocity = settings.velocity;
        copy.warp = settings.warp;
        copy.warpAngle = settings.warpAngle;
        copy.damping = settings.damping;
        copy.contact = settings.contact;
        copy.selfContact = settings.selfContact;
        copy.sewsLooseEdges = settings.sewsLooseEdges;
        copy.rest = settings.rest;
        copy.pins = settings.pins;
        copy.loads = settings.loads;
        change.accept(copy);
        return new Cloth(name, mesh, copy);
    }
}
