package org.muslin.rigid;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.muslin.convex.Facets;
import org.muslin.convex.Hull;
import org.muslin.scene.Body;
import org.muslin.scene.Contact;

/** A body that isn't free. Through a step it moves steadily from one prescribed pose or shape to the next. */
final class Obstacle extends Mover {
    private final Body body;
    private final Track track;
    private final Vector3d shift = new Vector3d();
    private final Vector3d turn = new Vector3d();
    private final Vector3d arm = new Vector3d();

    /** Made when first wanted: a scene with nothing free needs none. */
    private @Nullable Hull hull;

    /** If it deforms: its vertices at the two ends of the step, and the furthest that one travels. */
    private double[] from = new double[0];

    private double[] to = from;
    private double furthest;

    Obstacle(Clock clock, Body body, int object, Contact contact, Track track) {
        super(clock, body.name(), object, contact, Double.POSITIVE_INFINITY);
        this.body = body;
        this.track = track;
    }

    @Override
    Hull hull() {
        if (hull == null) hull = Hull.of(body.shape());
        return hull;
    }

    void pose() {
        track.at(clock.start, start);
        track.at(clock.end, now);
        now.place.sub(start.place, shift);
        now.turnFrom(start, turn);
    }

    /** Brings its hull to the iterate. */
    void place() {
        if (body.deforms() && hull() instanceof Facets skin) {
            if (clock.atStart) deform(skin);
            skin.shape(clock.atStart ? from : to);
        } else {
            hull().place(base().place, base().turn);
        }
    }

    private void deform(Facets skin) {
        if (from.length == 0) {
            from = body.vertices(0);
            to = from.clone();
        }
        vertices(clock.start, from);
        vertices(clock.end, to);
        skin.sweep(from, to);
        furthest = 0;
        for (int i = 0; i < from.length; i += 3) {
            furthest = Math.max(
                    furthest, Vector3d.distance(from[i], from[i + 1], from[i + 2], to[i], to[i + 1], to[i + 2]));
        }
    }

    private void vertices(double time, double[] xyz) {
        body.vertices(time, xyz);
        track.correct(time, xyz, xyz.length / 3);
    }

    private Pose base() {
        return clock.atStart ? start : now;
    }

    private Vector3d travel(Vector3dc point, Vector3d result) {
        return turn.cross(point.sub(base().place, arm), result).add(shift);
    }

    @Override
    Vector3d velocity(int leaf, Vector3dc point, Vector3d result) {
        if (body.deforms() && hull() instanceof Facets skin) skin.change(leaf, point, from, to, result);
        else travel(point, result);
        return result.div(clock.length());
    }

    @Override
    Vector3d arrival(int leaf, Vector3dc point, Vector3d result) {
        return velocity(leaf, point, result);
    }

    @Override
    Vector3d spin(Vector3d result) {
        return turn.div(clock.length(), result);
    }

    @Override
    Vector3d sweep(Vector3dc point, Vector3d result) {
        return clock.atStart && !body.deforms() ? travel(point, result) : result.zero();
    }

    @Override
    double sweepTurn() {
        return clock.atStart ? turn.length() : 0;
    }

    @Override
    double slack() {
        return clock.atStart ? furthest : 0;
    }
}
