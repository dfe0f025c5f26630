package org.muslin.scene;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.input.InputException;
import org.muslin.input.Require;
import org.muslin.input.Words;
import org.muslin.mesh.Bounds;
import org.muslin.mesh.Geometry;

/**
 * Hair or cord: a chain of springs with dampers, which collides with cloth and bodies. Mass, stiffness and damping are
 * those of the whole strand, so that they mean the same for any number of segments.
 */
public final class Strand {
    private static final int MOST_SEGMENTS = 10_000;

    /** A cord of water's density that its own weight stretches by about a thousandth. */
    private static final double DENSITY = 1000;

    private static final double STRAIN = 1e-3;
    private static final double EARTH = 9.81;

    private static final class Settings {
        double radius = 1e-3;
        OptionalDouble mass = OptionalDouble.empty();
        OptionalDouble stiffness = OptionalDouble.empty();
        OptionalDouble damping = OptionalDouble.empty();
        double dampingRatio = 1;
        double bending;
        Vector3dc velocity = new Vector3d();
        Optional<Contact> contact = Optional.empty();
        List<Pin> pins = List.of();
    }

    private final String name;
    private final double[] points;
    private final Settings settings;

    private Strand(String name, double[] points, Settings settings) {
        this.name = name;
        this.points = points;
        this.settings = settings;
    }

    /** Through the xyz of its vertices, in scene coordinates, which is its shape at rest. */
    public static Strand through(String name, double... xyz) {
        Names.require(name);
        if (xyz.length % 3 != 0) throw new InputException("points needs x, y and z for each point.");
        requireSegments(xyz.length / 3 - 1);
        for (double value : xyz) Require.finite("points", value);
        Strand strand = new Strand(name, xyz.clone(), new Settings());
        for (int s = 0; s < strand.segments(); s++) {
            if (strand.length(s) == 0) {
                throw new InputException("points " + s + " and " + (s + 1) + " of a strand are the same. Remove one.");
            }
        }
        return strand;
    }

    /** Straight, in equal segments. */
    public static Strand between(String name, Vector3dc from, Vector3dc to, int segments) {
        requireSegments(segments);
        double[] xyz = new double[3 * (segments + 1)];
        for (int v = 0; v <= segments; v++) Geometry.put(xyz, v, from.lerp(to, (double) v / segments, new Vector3d()));
        return through(name, xyz);
    }

    private static void requireSegments(int count) {
        if (count < 1 || count > MOST_SEGMENTS) {
            throw new InputException("segments must be from 1 to " + MOST_SEGMENTS + ", not " + count + ".");
        }
    }

    public String name() {
        return name;
    }

    /** A new array. */
    public double[] points() {
        return points.clone();
    }

    public int segments() {
        return points.length / 3 - 1;
    }

    /** Of one segment at rest, in m. */
    public double length(int segment) {
        return Geometry.point(points, segment).distance(Geometry.point(points, segment + 1));
    }

    public double length() {
        return IntStream.range(0, segments()).mapToDouble(this::length).sum();
    }

    public double radius() {
        return settings.radius;
    }

    public Strand radius(double metres) {
        Require.positive("radius", metres);
        return with(s -> s.radius = metres);
    }

    public double mass() {
        return settings.mass.orElseGet(() -> DENSITY * Math.PI * radius() * radius() * length());
    }

    public Strand mass(double kilograms) {
        Require.positive("mass", kilograms);
        return with(s -> s.mass = OptionalDouble.of(kilograms));
    }

    /** From end to end, in N/m. */
    public double stiffness() {
        return settings.stiffness.orElseGet(() -> mass() * EARTH / (2 * STRAIN * length()));
    }

    public Strand stiffness(double newtonsPerMetre) {
        Require.positive("stiffness", newtonsPerMetre);
        return with(s -> s.stiffness = OptionalDouble.of(newtonsPerMetre));
    }

    /** From end to end, in N s/m. */
    public double damping() {
        return settings.damping.orElseGet(() -> 2 * settings.dampingRatio * stiffness() / frequency());
    }

    public Strand damping(double newtonSecondsPerMetre) {
        Require.notNegative("damping", newtonSecondsPerMetre);
        return with(s -> s.damping = OptionalDouble.of(newtonSecondsPerMetre));
    }

    /** Of its slowest stretching mode when it is held at one end; 1 by default. */
    public Strand dampingRatio(double ratio) {
        Require.notNegative("damping_ratio", ratio);
        return with(s -> {
            s.dampingRatio = ratio;
            s.damping = OptionalDouble.empty();
        });
    }

    /** Of that mode, undamped, in rad/s, for a chain of equal segments. */
    public double frequency() {
        return 2 * segments() * Math.sqrt(stiffness() / mass()) * Math.sin(Math.PI / (4 * segments()));
    }

    /** In N m2: Young's modulus times the section's second moment. It straightens the strand, and is 0 by default. */
    public double bending() {
        return settings.bending;
    }

    public Strand bending(double newtonSquareMetres) {
        Require.notNegative("bending", newtonSquareMetres);
        return with(s -> s.bending = newtonSquareMetres);
    }

    public Vector3dc velocity() {
        return settings.velocity;
    }

    public Strand velocity(double x, double y, double z) {
        Vector3dc velocity = Require.vector("velocity", new Vector3d(x, y, z));
        return with(s -> s.velocity = velocity);
    }

    /** Empty where it takes the scene's. Only the friction counts: a strand's contact is hard. */
    public Optional<Contact> contact() {
        return settings.contact;
    }

    public Strand contact(Contact own) {
        return with(s -> s.contact = Optional.of(own));
    }

    public List<Pin> pins() {
        return settings.pins;
    }

    public Strand pin(Pin pin) {
        if (pin.clamp()) throw new InputException("clamp is for cloth. To hold a strand's slope, pin two vertices.");
        if (select(pin.selection()).length == 0) {
            throw new InputException("a pin holds no vertex of strand " + Words.quote(name) + ". Enlarge its box.");
        }
        return with(s -> s.pins = Stream.concat(s.pins.stream(), Stream.of(pin)).toList());
    }

    /** The selected vertices, sorted and distinct. */
    public int[] select(Selection selection) {
        if (selection instanceof Selection.Group) {
            throw new InputException("group is for a mesh. Choose a strand's vertices by vertices or box.");
        }
        IntStream all = IntStream.rangeClosed(0, segments());
        if (selection instanceof Selection.Box box) {
            Bounds inside = new Bounds(box.min(), box.max());
            return all.filter(v -> inside.distance(Geometry.point(points, v)) == 0)
                    .toArray();
        }
        if (!(selection instanceof Selection.Vertices vertices)) return all.toArray();
        for (int vertex : vertices.indices()) {
            if (vertex < 0 || vertex > segments()) {
                throw new InputException(
                        "strand " + Words.quote(name) + " has vertices 0 to " + segments() + ", not " + vertex + ".");
            }
        }
        return all.filter(vertices.indices()::contains).toArray();
    }

    /** With its pins held at their start for a time. */
    Strand delayed(double seconds) {
        return with(s -> s.pins = s.pins.stream()
                .map(pin -> pin.motion(pin.motion().delayed(seconds)))
                .toList());
    }

    private Strand with(Consumer<Settings> change) {
        Settings copy = new Settings();
        copy.radius = settings.radius;
        copy.mass = settings.mass;
        copy.stiffness = settings.stiffness;
        copy.damping = settings.damping;
        copy.dampingRatio = settings.dampingRatio;
        copy.bending = settings.bending;
        copy.velocity = settings.velocity;
        copy.contact = settings.contact;
        copy.pins = settings.pins;
        change.accept(copy);
        return new Strand(name, points, copy);
    }
}
