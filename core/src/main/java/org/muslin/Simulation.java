package org.muslin;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Function;
import org.joml.Vector3dc;
import org.muslin.backend.Processor;
import org.muslin.check.Check;
import org.muslin.check.Crossing;
import org.muslin.check.Crossings;
import org.muslin.check.Finding;
import org.muslin.input.InputException;
import org.muslin.input.Require;
import org.muslin.input.Words;
import org.muslin.material.Material;
import org.muslin.scene.Air;
import org.muslin.scene.Body;
import org.muslin.scene.Cloth;
import org.muslin.scene.Scene;
import org.muslin.scene.Strand;
import org.muslin.step.Archive;
import org.muslin.step.Engine;
import org.muslin.step.Problem;

/**
 * A scene in motion. It needs no duration, and belongs to one thread at a time.
 *
 * <pre>{@code
 * try (Simulation simulation = Simulation.of(scene)) {
 *     simulation.advance(1);
 *     double[] xyz = simulation.cloth("sheet").positions();
 * }
 * }</pre>
 */
public final class Simulation implements AutoCloseable {
    /** In frames. A time this near a frame's is that frame's, so that sums of 1/60 leave no sliver of a step. */
    private static final double SNAP = 1e-6;

    private final Check check;
    private final Timeline timeline;
    private final CrossingWatch watch;
    private final List<ClothObject> cloths = new ArrayList<>();
    private final List<BodyObject> bodies = new ArrayList<>();
    private final List<StrandObject> strands = new ArrayList<>();
    private final List<SceneObject> objects;
    private final Meters meters;
    private Scene scene;
    private Choice choice;

    private Simulation(Scene scene, Device device, boolean settled) {
        this.scene = scene;
        Choice.requireRoom(scene, device);
        // Seconds on a large mesh, which another thread spends while this one builds the engine.
        ForkJoinTask<Crossings> counting =
                ForkJoinTask.adapt(() -> new Crossings(scene)).fork();
        choice = Choice.make(processor -> new Engine(scene, processor, settled), device, Device::installed);
        Crossings crossings;
        try {
            crossings = counting.join();
            check = Check.of(scene, crossings);
        } catch (RuntimeException | Error e) {
            choice.engine().close();
            throw e;
        }
        timeline = new Timeline(choice.engine());
        for (int i = 0; i < scene.cloths().size(); i++) {
            cloths.add(new ClothObject(scene.cloths().get(i), i, timeline));
        }
        List<SceneObject> all = new ArrayList<>(cloths);
        for (Body body : scene.fromSettling().bodies()) bodies.add(new BodyObject(body, bodies.size(), timeline));
        for (Strand strand : scene.strands()) strands.add(new StrandObject(strand, strands.size(), timeline));
        all.addAll(bodies);
        all.addAll(strands);
        objects = List.copyOf(all);
        watch = new CrossingWatch(
                crossings, timeline, scene.settle() > 0, name -> object(name).current());
        meters = new Meters(scene, timeline, this::object);
    }

    /** On {@link Device#auto()}. */
    public static Simulation of(Scene scene) {
        return of(scene, Device.auto());
    }

    /** Throws {@link InputException} if there is no such device. */
    public static Simulation of(Scene scene, Device device) {
        return new Simulation(scene, device, true);
    }

    /** Goes on from a checkpoint, as {@link #restore} does, on any device. */
    public static Simulation of(Scene scene, Device device, Checkpoint checkpoint) {
        Simulation simulation = new Simulation(scene, device, false);
        try {
            simulation.restore(checkpoint);
            return simulation;
        } catch (RuntimeException | Error e) {
            simulation.close();
            throw e;
        }
    }

    /** With the changes that have been made since it started. */
    public Scene scene() {
        return scene;
    }

    /** Simulates up to the next frame. */
    public void step() {
        meters.advanceTo((frame() + 1) / scene.frameRate(), true);
    }

    /** Simulates that much longer. Whole frames give exactly what as many calls of {@link #step()} give. */
    public void advance(double seconds) {
        Require.notNegative("seconds", seconds);
        double end = time() + seconds;
        double frames = end * scene.frameRate();
        while (frame() + 1 <= frames + SNAP) {
            step();
        }
        if (end > time() && frames > frame() + SNAP) {
            meters.advanceTo(end, false);
        }
    }

    /** Goes back to frame 0, by settling again if the scene settles. */
    public void reset() {
        timeline.reset();
        meters.reset();
        watch.reset();
    }

    /** In m/s2, from now on. This and the other changes to the scene outlast a reset. */
    public void gravity(double x, double y, double z) {
        surround(scene.gravity(x, y, z));
    }

    /** Sets the air's density and its wind. It costs nothing, so it may change in every frame. */
    public void air(Air air) {
        surround(scene.air(air));
    }

    /** In m/s. A vacuum is filled with {@link Air#STILL} first. */
    public void wind(double x, double y, double z) {
        air((scene.air().density() > 0 ? scene.air() : Air.STILL).wind(x, y, z));
    }

    private void surround(Scene changed) {
        timeline.engine().surround(changed);
        scene = changed;
    }

    /** For objects that have none of their own. This and {@link #material} build the model anew, as a start does. */
    public void friction(double coefficient) {
        rebuild(scene.contact(scene.contact().friction(coefficient)));
    }

    public void material(String cloth, Material material) {
        rebuild(scene.replace(find("cloth", cloth, scene.cloths(), Cloth::name).material(material)));
    }

    /** Goes on from where it is on another device. If that fails, it stays where it was. */
    public void moveTo(Device device) {
        choice = Choice.make(processor -> successor(scene, processor), device, Device::installed);
        timeline.replace(choice.engine());
    }

    private void rebuild(Scene changed) {
        choice = new Choice(successor(changed, choice.processor()), choice.processor(), choice.reason());
        timeline.replace(choice.engine());
        scene = changed;
        cloths.forEach(ClothObject::weigh);
    }

    private Engine successor(Scene next, Processor processor) {
        Map<String, Object> state = checkpoint().pieces();
        Engine engine = new Engine(next, processor, false);
        try {
            engine.restore(state);
            return engine;
        } catch (RuntimeException | Error e) {
            engine.close();
            throw e;
        }
    }

    /** Takes hold of an object at its point nearest to a place. */
    public Grab grab(String object, Vector3dc place) {
        return object(object).grab(Require.vector("place", place));
    }

    /**
     * The wall time that a frame may take, in s; infinite at first. To keep to it the solver gives up accuracy, which
     * {@link #lastFrame()} and {@link #health()} report, but it never lets anything cross, however long that takes.
     */
    public void timeBudget(double seconds) {
        if (seconds != Double.POSITIVE_INFINITY) Require.positive("the time budget", seconds);
        timeline.budget(seconds);
    }

    public FrameReport lastFrame() {
        return new FrameReport(timeline.engine().clock());
    }

    /** The state now. Taking it changes nothing. */
    public Checkpoint checkpoint() {
        Map<String, Object> pieces = new TreeMap<>();
        keep(timeline.engine().save(pieces));
        return new Checkpoint(pieces);
    }

    /**
     * Takes over a checkpoint's time and state. It may come from another device, and from a scene with other materials,
     * contact, air or gravity. Throws {@link InputException} if its cloths have other names or meshes.
     */
    public void restore(Checkpoint checkpoint) {
        watch.reset();
        keep(timeline.restore(checkpoint));
    }

    private void keep(Archive state) {
        watch.keep(state.in("crossings"));
        meters.keep(state);
    }

    /** In s. */
    public double time() {
        return timeline.time();
    }

    /** The last frame reached. The start is frame 0. */
    public int frame() {
        return (int) (time() * scene.frameRate() + SNAP);
    }

    /** Of the scene as it started. */
    public Check check() {
        return check;
    }

    /**
     * What has gone wrong since the start, and anything that the check found which makes the answer wrong. Crossings
     * are looked for only by this call, which reads the positions, and those that it has found are kept.
     */
    public Health health() {
        List<Problem> problems = new ArrayList<>();
        for (Finding finding : check.findings()) {
            if (finding.kind() == Finding.Kind.INSIDE) {
                problems.add(new Problem(Problem.Kind.PENETRATION, finding.object(), 0, finding.message()));
            }
        }
        problems.addAll(timeline.engine().problems());
        problems.addAll(watch.problems());
        return new Health(problems);
    }

    /** Counted now, for each cloth with self-contact, each two cloths, and each cloth and mesh body. */
    public List<Crossing> crossings() {
        return watch.now();
    }

    /** The pairs of triangles that cross now, in all. */
    public int crossedPairs() {
        return crossings().stream().mapToInt(Crossing::pairs).sum();
    }

    /** Where it runs: cpu or opencl:N. */
    public String device() {
        return choice.processor().id();
    }

    public String deviceName() {
        return choice.processor().name();
    }

    /** Why it runs there, as a clause that can follow "because". */
    public String deviceReason() {
        return choice.reason();
    }

    /** How hard the solver has worked since the start. */
    public Work work() {
        Engine engine = timeline.engine();
        return new Work(engine.tolerance(), engine.steps(), engine.corrections(), engine.cycles());
    }

    /** The solver's tolerance in m, and its counts of time steps, multilevel corrections and their V-cycles. */
    public record Work(double tolerance, long steps, long corrections, long cycles) {}

    /** Kinetic, elastic and potential, in J. What pressed contacts hold counts as elastic. */
    public double energy() {
        return timeline.engine().energy();
    }

    /** The cloths, then the bodies, then the strands. */
    public List<SceneObject> objects() {
        return objects;
    }

    public SceneObject object(String name) {
        return find("object", name, objects, SceneObject::name);
    }

    public ClothObject cloth(String name) {
        return find("cloth", name, cloths, SceneObject::name);
    }

    public BodyObject body(String name) {
        return find("body", name, bodies, SceneObject::name);
    }

    public StrandObject strand(String name) {
        return find("strand", name, strands, SceneObject::name);
    }

    public Probe probe(String name) {
        return find("probe", name, meters.probes, Probe::name);
    }

    /** Of every kind, in the scene's order. */
    public List<Meter> sensors() {
        return List.copyOf(meters.all);
    }

    public Meter sensor(String name) {
        return find("sensor", name, meters.all, Meter::name);
    }

    /** The pins of that name, to move between frames. */
    public PinObject pin(String name) {
        return new PinObject(name, timeline);
    }

    /** Frees the threads or the device. */
    @Override
    public void close() {
        timeline.close();
    }

    private static <T> T find(String kind, String name, List<T> items, Function<T, String> nameOf) {
        for (T item : items) {
            if (nameOf.apply(item).equals(name)) {
                return item;
            }
        }
        throw new InputException("the scene has no " + kind + " " + Words.quote(name) + ". It has "
                + items.stream().map(nameOf).toList() + ".");
    }
}
