package org.muslin;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.muslin.check.Check;
import org.muslin.check.Crossing;
import org.muslin.check.Crossings;
import org.muslin.check.Finding;
import org.muslin.input.InputException;
import org.muslin.input.Require;
import org.muslin.input.Words;
import org.muslin.scene.Scene;
import org.muslin.scene.Sensor;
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

    private final Scene scene;
    private final Check check;
    private final Choice choice;
    private final Timeline timeline;
    private final CrossingWatch watch;
    private final List<ClothObject> cloths = new ArrayList<>();
    private final List<SceneObject> objects;
    private final List<Probe> probes = new ArrayList<>();

    private Simulation(Scene scene, Device device, boolean settled) {
        this.scene = scene;
        Crossings crossings = new Crossings(scene);
        check = Check.of(scene, crossings);
        choice = Choice.make(processor -> new Engine(scene, processor, settled), device, Device::installed);
        timeline = new Timeline(choice.engine());
        for (int i = 0; i < scene.cloths().size(); i++) {
            cloths.add(new ClothObject(scene.cloths().get(i), i, timeline));
        }
        List<SceneObject> all = new ArrayList<>(cloths);
        scene.bodies().forEach(body -> all.add(new BodyObject(body, timeline)));
        objects = List.copyOf(all);
        watch = new CrossingWatch(
                crossings, timeline, scene.settle() > 0, name -> object(name).current());
        for (Sensor sensor : scene.sensors()) {
            if (sensor instanceof Sensor.Probe probe) {
                probes.add(object(probe.object()).probe(probe.name(), probe.at()));
            }
        }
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

    public Scene scene() {
        return scene;
    }

    /** Simulates up to the next frame. */
    public void step() {
        timeline.advanceTo((frame() + 1) / scene.frameRate());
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
            timeline.advanceTo(end);
        }
    }

    /** Goes back to frame 0, by settling again if the scene settles. */
    public void reset() {
        timeline.reset();
        watch.reset();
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
        for (Probe probe : probes) probe.keep(state.in("sensor").in(probe.name()));
    }

    /** In s. */
    public double time() {
        return timeline.time();
    }

    /** The last frame reached. The start is frame 0. */
    public int frame() {
        return (int) (time() * scene.frameRate() + SNAP);
    }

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

    /** Kinetic and potential, in J. */
    public double energy() {
        return timeline.engine().energy();
    }

    /** The cloths, then the bodies. */
    public List<SceneObject> objects() {
        return objects;
    }

    public SceneObject object(String name) {
        return find("object", name, objects, SceneObject::name);
    }

    public ClothObject cloth(String name) {
        return find("cloth", name, cloths, SceneObject::name);
    }

    public Probe probe(String name) {
        return find("probe", name, probes, Probe::name);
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
