package org.muslin.step;

import java.util.List;
import java.util.stream.DoubleStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.backend.Column;
import org.muslin.backend.Domain;
import org.muslin.backend.Memory;
import org.muslin.backend.Tables;
import org.muslin.model.Model;
import org.muslin.rigid.FreeBody;
import org.muslin.rigid.Mechanism;
import org.muslin.rigid.Mover;
import org.muslin.rigid.Parts;
import org.muslin.rigid.Pose;
import org.muslin.rigid.Segment;
import org.muslin.rigid.Track;
import org.muslin.rigid.Unknown;
import org.muslin.scene.Body;
import org.muslin.scene.Shape;

/**
 * Tells the device each mover's shape, and its poses at the two ends of the step. The movers are the scene's bodies, and
 * then its strands' segments.
 */
final class Bodies {
    final Parts parts;

    private final Memory memory;
    private final List<Body> bodies;
    private final boolean cloth;
    private final boolean anyFree;
    /** The point of each mover, in its frame, that the device takes as its centre. */
    private final Vector3d[] centres;

    private final Tables poses = new Tables();
    private final Pose earlier = new Pose();
    private final Pose later = new Pose();
    private final Vector3d position = new Vector3d();
    private final Vector3d vector = new Vector3d();
    private double placedStart = -1;
    private double placedEnd = -1;
    private int placedVersion;

    Bodies(Model model, Memory memory, Mechanism mechanism) {
        this.memory = memory;
        parts = mechanism.parts;
        bodies = model.scene().bodies();
        cloth = model.vertexCount() > 0;
        anyFree = mechanism.any();
        centres = new Vector3d[count()];
        Tables shapes = new Tables().size(Domain.BODY, count());
        poses.size(Domain.BODY, count());
        // A segment's length changes.
        Tables owner = count() > bodies.size() ? poses : shapes;
        owner.column(Column.SOLID);
        for (int b = 0; b < count(); b++) {
            double[] solid = solid(shape(b));
            for (int i = 0; i < solid.length; i++) owner.set(Column.SOLID, b, i, solid[i]);
            centres[b] = new Vector3d();
            if (flat(b) && cloth) {
                // Any point of a plane will do, and one under the cloth keeps distances precise.
                parts.guides.track(b).at(0, earlier).toFrame(model.position(0), centres[b]).z = 0;
            }
        }
        memory.load(shapes);
        poses.column(Column.START_POSE);
        poses.column(Column.END_POSE);
        if (anyFree) {
            poses.column(Column.BODY_CENTRE);
            poses.column(Column.BODY_BEARING);
        }
        memory.load(poses);
    }

    int count() {
        return parts.moverCount();
    }

    private Shape shape(int mover) {
        return parts.mover(mover) instanceof Segment segment
                ? new Shape.Capsule(segment.radius(), segment.length())
                : bodies.get(mover).shape();
    }

    boolean free(int mover) {
        return parts.mover(mover) instanceof Unknown;
    }

    /** The mover of one of the scene's bodies. */
    int indexOf(Body body) {
        return bodies.indexOf(body);
    }

    /** The core's half extents, the radius that it is grown by, whether it is round, and whether it is a plane. */
    private static double[] solid(Shape shape) {
        if (shape instanceof Shape.Sphere s) return new double[] {0, 0, 0, s.radius(), 0, 0};
        if (shape instanceof Shape.Capsule c) return new double[] {0, 0, c.length() / 2, c.radius(), 0, 0};
        if (shape instanceof Shape.Cylinder c) return new double[] {c.radius(), c.radius(), c.length() / 2, 0, 1, 0};
        if (shape instanceof Shape.Box b)
            return new double[] {b.size().x() / 2, b.size().y() / 2, b.size().z() / 2, 0, 0, 0};
        return new double[] {0, 0, 0, 0, 0, 1};
    }

    /** Whether the body is one of those, and not a mesh. */
    boolean solid(int body) {
        return body >= bodies.size() || !(bodies.get(body).shape() instanceof Shape.Surface);
    }

    /** The size of the smallest face on which the body could lie flat, in m. */
    double footprint(int body) {
        if (parts.mover(body) instanceof Segment segment) return segment.length();
        Shape shape = bodies.get(body).shape();
        if (shape instanceof Shape.Capsule capsule) return capsule.length();
        if (shape instanceof Shape.Cylinder cylinder) return cylinder.length();
        if (!(shape instanceof Shape.Box box)) return Double.POSITIVE_INFINITY;
        Vector3dc size = box.size();
        return size.x() + size.y() + size.z() - size.get(size.minComponent()) - size.get(size.maxComponent());
    }

    /** Of the eight corners of a capsule's core, only the first and the last differ. */
    int cornerStride(int body) {
        return body >= bodies.size() || bodies.get(body).shape() instanceof Shape.Capsule ? 7 : 1;
    }

    boolean flat(int body) {
        return body < bodies.size() && bodies.get(body).shape() instanceof Shape.Plane;
    }

    DoubleStream keyTimes() {
        return bodies.stream().flatMapToDouble(body -> DoubleStream.of(body.keyTimes()));
    }

    /** The greatest rate at which a body that isn't free is turning just after a time, in rad/s. */
    double spin(double time) {
        double instant = 1e-5;
        double fastest = 0;
        for (int b = 0; b < bodies.size(); b++) {
            Track track = parts.guides.track(b);
            if (time >= track.lastChange()) continue;
            track.at(time + instant, later).turnFrom(track.at(time, earlier), vector);
            fastest = Math.max(fastest, vector.length() / instant);
        }
        return fastest;
    }

    /** Call once the mechanism has posed the step. */
    void place(double start, double end) {
        double last = parts.guides.lastChange();
        boolean same = Math.min(start, last) == placedStart && Math.min(end, last) == placedEnd;
        if (same && placedVersion == parts.guides.version() && !anyFree) return;
        placedStart = Math.min(start, last);
        placedEnd = Math.min(end, last);
        placedVersion = parts.guides.version();
        send();
    }

    /** Call when the mechanism may have moved its iterate. */
    void follow() {
        if (anyFree) send();
    }

    private void send() {
        if (!cloth) return;
        for (int b = 0; b < count(); b++) {
            Mover mover = parts.mover(b);
            place(Column.START_POSE, b, mover.start);
            place(Column.END_POSE, b, mover.now);
            if (mover instanceof Unknown free) {
                poses.setPrecisely(Column.BODY_CENTRE, b, free.centre());
                poses.set(Column.BODY_BEARING, b, 0, free.cradle.bearing());
            }
            if (mover instanceof Segment segment) poses.set(Column.SOLID, b, 2, segment.length() / 2);
        }
        memory.load(poses);
    }

    private void place(Column column, int body, Pose pose) {
        poses.setPrecisely(column, body, pose.toScene(centres[body], position));
        for (int axis = 0; axis < 3; axis++) {
            poses.set(
                    column,
                    body,
                    6 + 3 * axis,
                    pose.turn.transform(vector.zero().setComponent(axis, 1)));
        }
    }

    boolean anyFreeMesh() {
        return meshStrays(Double.POSITIVE_INFINITY);
    }

    /** Whether a mesh may have moved since a time, other than as the scene has it. */
    boolean meshStrays(double start) {
        for (int b = 0; b < bodies.size(); b++) {
            Track track = parts.guides.track(b);
            if (!solid(b) && (free(b) || (track.steered() && start <= track.lastChange()))) return true;
        }
        return false;
    }

    /** Takes a mesh's vertices from where the scene has them at one end of the step to where they are. */
    void carry(Body body, double time, boolean atStart, double[] xyz, int vertices) {
        if (parts.mover(indexOf(body)) instanceof FreeBody free) free.carry(xyz, vertices, atStart);
        else parts.guides.track(indexOf(body)).correct(time, xyz, vertices);
    }
}
