package org.muslin.rigid;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import org.joml.Vector3d;
import org.muslin.input.InputException;
import org.muslin.input.Words;
import org.muslin.mesh.Geometry;
import org.muslin.scene.Body;
import org.muslin.scene.Motion;
import org.muslin.scene.Pin;
import org.muslin.scene.Scene;

/** Everything in a scene whose course is prescribed: pins, and bodies that aren't free. */
public final class Guides {
    private final Scene scene;
    private final List<Track> tracks = new ArrayList<>();
    private final Map<String, Guide> ofBodies = new HashMap<>();
    private final Map<String, List<Track>> ofPins = new TreeMap<>();
    private final List<Guide> moved = new ArrayList<>();

    final Guide ground = Guide.of(Motion.NONE, new Vector3d());

    Guides(Scene scene) {
        this.scene = scene;
        for (Body body : scene.bodies()) tracks.add(new Track(body::pose, body.lastChange()));
    }

    /** By the body's place in the scene. */
    public Track track(int body) {
        return tracks.get(body);
    }

    public Guide body(String name) {
        Body body = scene.body(name);
        return ofBodies.computeIfAbsent(
                name, key -> Guide.of(body, track(scene.bodies().indexOf(body))));
    }

    /** Call once for each pin that doesn't pull, with its object's start positions and its own vertices. */
    public Guide add(Pin pin, double[] start, int[] selected) {
        if (pin.follow().isPresent()) return body(pin.follow().get());
        Vector3d low = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d high = new Vector3d(Double.NEGATIVE_INFINITY);
        for (int v : selected) {
            low.min(Geometry.point(start, v));
            high.max(Geometry.point(start, v));
        }
        Guide guide = Guide.of(pin.motion(), selected.length > 0 ? low.lerp(high, 0.5) : low.zero());
        moved.add(guide);
        tracks.add(guide.track);
        pin.name()
                .ifPresent(name ->
                        ofPins.computeIfAbsent(name, key -> new ArrayList<>()).add(guide.track));
        return guide;
    }

    /** Of all the pins of that name. */
    public List<Track> pin(String name) {
        List<Track> found = ofPins.get(name);
        if (found != null) return found;
        throw new InputException("the scene has no pin " + Words.quote(name) + " that can be moved. It has "
                + ofPins.keySet() + ". A pin that follows a body is moved by moving the body.");
    }

    /** When a pin's own motion changes course. */
    public DoubleStream keyTimes() {
        return moved.stream().flatMapToDouble(guide -> DoubleStream.of(guide.keyTimes()));
    }

    /** Changes whenever any course does. */
    public int version() {
        int sum = 0;
        for (int i = 0; i < tracks.size(); i++) sum += tracks.get(i).version();
        return sum;
    }

    /** The time after which nothing prescribed moves, as far as is known. */
    public double lastChange() {
        double last = 0;
        for (int i = 0; i < tracks.size(); i++)
            last = Math.max(last, tracks.get(i).lastChange());
        return last;
    }

    void reset() {
        tracks.forEach(Track::reset);
    }

    void keep(Ledger state) {
        for (int b = 0; b < scene.bodies().size(); b++) {
            track(b).keep(state.in("body").in(scene.bodies().get(b).name()));
        }
        ofPins.forEach((name, same) -> {
            for (int i = 0; i < same.size(); i++)
                same.get(i).keep(state.in("pin").in(name).in(Integer.toString(i)));
        });
    }
}
