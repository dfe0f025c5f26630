package org.muslin.step;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.joml.Quaterniondc;
import org.jspecify.annotations.Nullable;
import org.muslin.backend.Memory;
import org.muslin.model.Model;
import org.muslin.rigid.FreeBody;
import org.muslin.rigid.Loading;
import org.muslin.rigid.Mechanism;
import org.muslin.rigid.Mover;
import org.muslin.rigid.Parts;
import org.muslin.rigid.Pose;
import org.muslin.scene.Marker;
import org.muslin.scene.Scene;
import org.muslin.scene.Sensor;

/** The scene's sensors of force. A scene without any reads nothing back. */
public final class Gauges {
    private final Model model;
    private final Scene scene;
    private final Memory memory;
    private final Collision collision;
    private final Parts parts;
    private final Loading loading;
    private final Map<String, Gauge> byName = new LinkedHashMap<>();
    private final List<Gauge> all = new ArrayList<>();
    private @Nullable ClothForces cloth;

    Gauges(Model model, Memory memory, Collision collision, Mechanism mechanism) {
        this.model = model;
        this.memory = memory;
        this.collision = collision;
        scene = model.scene();
        parts = mechanism.parts;
        loading = new Loading(mechanism);
        for (Sensor sensor : scene.sensors()) {
            if (sensor instanceof Sensor.ContactForce contact) byName.put(sensor.name(), gauge(contact));
            if (sensor instanceof Sensor.Reaction reaction) byName.put(sensor.name(), gauge(reaction));
        }
        all.addAll(byName.values());
        if (cloth != null) collision.witness = cloth::capture;
    }

    private ClothForces cloth() {
        if (cloth == null) {
            boolean anyClamp = scene.sensors().stream()
                    .anyMatch(sensor -> sensor instanceof Sensor.Reaction reaction
                            && ClothForces.held(model, reaction.pin()).clamps());
            cloth = new ClothForces(model, memory, collision, anyClamp);
        }
        return cloth;
    }

    private Gauge gauge(Sensor.ContactForce sensor) {
        int action = scene.indexOf(sensor.action());
        int base = scene.indexOf(sensor.base());
        List<Consumer<Pose>> frames = List.of(
                frame(sensor.marker(), action), frame(sensor.baseMarker().or(sensor::marker), base));
        if (Math.min(action, base) >= scene.cloths().size()) {
            return new Gauge(sum -> loading.contact(action, base, sum), frames);
        }
        ClothForces forces = cloth();
        return new Gauge(sum -> forces.contact(action, base, sum), frames);
    }

    private Gauge gauge(Sensor.Reaction sensor) {
        ClothForces forces = cloth();
        ClothForces.Held held = ClothForces.held(model, sensor.pin());
        return new Gauge(
                sum -> {
                    forces.pin(held, sum);
                    loading.pin(sensor.pin(), sum);
                },
                List.of(frame(sensor.marker())));
    }

    private Consumer<Pose> frame(Optional<Marker> marker, int object) {
        int body = object - scene.cloths().size();
        if (marker.isEmpty() && body >= 0 && parts.mover(body) instanceof FreeBody free) {
            return pose -> pose.set(free.centre(), free.now.turn);
        }
        return frame(marker.orElse(Marker.SCENE));
    }

    private Consumer<Pose> frame(Marker marker) {
        Quaterniondc turn = marker.orientation();
        if (marker.on().isEmpty()) return pose -> pose.set(marker.position(), turn);
        Mover body = parts.mover(scene.bodies().indexOf(scene.body(marker.on().get())));
        return pose -> {
            body.now.toScene(marker.position(), pose.place);
            body.now.turn.mul(turn, pose.turn);
        };
    }

    /** Of a contact or pin sensor. */
    public Gauge of(String sensor) {
        return Objects.requireNonNull(byName.get(sensor));
    }

    /** The contact force on each vertex of a cloth's mesh at the end of the last step, in N. */
    public void contactForces(int index, double[] xyz) {
        cloth().capture();
        cloth().onVertices(index, xyz);
    }

    /** Call when a step has been committed. */
    void sample(double length) {
        for (int i = 0; i < all.size(); i++) all.get(i).sample(length);
        if (cloth != null) cloth.forget();
    }

    /** Call at frame 0. */
    void start() {
        all.forEach(Gauge::start);
    }

    void reset() {
        if (cloth != null) cloth.forget();
        all.forEach(Gauge::reset);
    }

    void keep(Archive state) {
        byName.forEach((name, gauge) -> gauge.keep(state.in("gauge").in(name)));
    }
}
