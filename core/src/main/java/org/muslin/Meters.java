package org.muslin;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.Meter.Channel;
import org.muslin.scene.Scene;
import org.muslin.scene.Sensor;
import org.muslin.step.Archive;
import org.muslin.step.Gauge;

/** Makes a simulation's meters, and stops its timeline wherever one has a row due. */
final class Meters {
    /** A row that is due within this share of the shortest interval is taken now, so that no sliver of a step is left. */
    static final double SNAP = 1e-4;

    private static final String FORCE = "force (N)";
    private static final String TORQUE = "torque (N m)";

    final List<Meter> all = new ArrayList<>();
    final List<Probe> probes = new ArrayList<>();

    private final Timeline timeline;
    private final double snap;
    private boolean atFrame = true;

    Meters(Scene scene, Timeline timeline, Function<String, SceneObject> objects) {
        this.timeline = timeline;
        snap = SNAP
                / scene.sensors().stream().mapToDouble(s -> s.rate().orElse(0)).reduce(scene.frameRate(), Math::max);
        for (Sensor sensor : scene.sensors()) {
            if (sensor instanceof Sensor.Probe probe) {
                add(probe, objects.apply(probe.object()).probe(probe.name(), probe.at()));
            } else if (sensor instanceof Sensor.ContactForce contact) {
                add(contact, new Separation(scene, objects.apply(contact.action()), objects.apply(contact.base())));
            } else if (sensor instanceof Sensor.Reaction reaction) {
                add(reaction);
            } else {
                List<Channel> channels = channels("energy (J)", "kinetic", "elastic", "potential", "total")
                        .toList();
                all.add(new Meter(sensor, channels, () -> timeline.engine().energies(), () -> {}, timeline));
            }
        }
        reset();
    }

    private static Stream<Channel> channels(String quantity, String... names) {
        return Stream.of(names).map(name -> new Channel(name, quantity));
    }

    private void add(Sensor.Probe sensor, Probe probe) {
        probes.add(probe);
        List<Channel> channels = Stream.concat(
                        channels("position (m)", "x", "y", "z"), channels("displacement (m)", "dx", "dy", "dz"))
                .toList();
        Supplier<double[]> values = () -> {
            Vector3dc at = probe.position();
            Vector3dc by = probe.displacement();
            return new double[] {at.x(), at.y(), at.z(), by.x(), by.y(), by.z()};
        };
        all.add(new Meter(sensor, channels, values, () -> {}, timeline));
    }

    private Gauge gauge(Sensor sensor) {
        return timeline.engine().gauges().of(sensor.name());
    }

    /** A force and a torque, each as its magnitude and its three components. */
    private static List<Channel> wrench(String suffix) {
        return Stream.of("FM", "FX", "FY", "FZ", "TM", "TX", "TY", "TZ")
                .map(name -> new Channel(name + suffix, name.startsWith("F") ? FORCE : TORQUE))
                .toList();
    }

    private static DoubleStream.Builder vectors(Gauge gauge, int count) {
        DoubleStream.Builder values = DoubleStream.builder();
        for (int at = 0; at < 3 * count; at += 3) {
            values.add(Vector3d.length(gauge.read(at), gauge.read(at + 1), gauge.read(at + 2)));
            values.add(gauge.read(at)).add(gauge.read(at + 1)).add(gauge.read(at + 2));
        }
        return values;
    }

    private void add(Sensor.ContactForce sensor, Separation separation) {
        List<Channel> channels = new ArrayList<>(wrench("_Contact_Action"));
        channels.addAll(wrench("_Contact_Base"));
        channels.add(new Channel("separation", "separation (m)"));
        channels(FORCE, "normal_force", "friction_force", "peak_force").forEach(channels::add);
        Supplier<double[]> values = () -> {
            Gauge gauge = gauge(sensor);
            double depth = gauge.read(Gauge.DEPTH);
            return vectors(gauge, 4)
                    .add(depth > 0 ? -depth : separation.distance())
                    .add(gauge.read(Gauge.NORMAL))
                    .add(gauge.read(Gauge.FRICTION))
                    .add(gauge.read(Gauge.PEAK))
                    .build()
                    .toArray();
        };
        all.add(new Meter(
                sensor, List.copyOf(channels), values, () -> gauge(sensor).close(), timeline));
    }

    private void add(Sensor.Reaction sensor) {
        List<Channel> channels = Stream.concat(wrench("").stream(), channels(FORCE, "peak_force"))
                .toList();
        Supplier<double[]> values = () -> vectors(gauge(sensor), 2)
                .add(gauge(sensor).read(Gauge.PEAK))
                .build()
                .toArray();
        all.add(new Meter(sensor, channels, values, () -> gauge(sensor).close(), timeline));
    }

    /** To a time that is no later than the next frame, and says whether it is that frame's. */
    void advanceTo(double end, boolean frame) {
        for (int i = 0; i < all.size() && atFrame; i++) all.get(i).beginFrame();
        atFrame = frame;
        for (boolean last = false; !last; ) {
            double next = Double.POSITIVE_INFINITY;
            for (int i = 0; i < all.size(); i++)
                next = Math.min(next, all.get(i).due());
            last = next >= end - snap;
            timeline.advanceTo(last ? end : next);
            for (int i = 0; i < all.size(); i++) all.get(i).visit(timeline.time() + snap, last && frame);
        }
    }

    void reset() {
        atFrame = true;
        all.forEach(Meter::reset);
    }

    void keep(Archive state) {
        if (!all.isEmpty()) atFrame = state.flag("sensors_at_frame", atFrame);
        for (Probe probe : probes) probe.keep(state.in("sensor").in(probe.name()));
        for (Meter meter : all) meter.keep(state.in("sensor").in(meter.name()));
    }
}
