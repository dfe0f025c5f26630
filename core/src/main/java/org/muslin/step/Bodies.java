package org.muslin.step;

import java.util.List;
import java.util.stream.DoubleStream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.backend.Column;
import org.muslin.backend.Domain;
import org.muslin.backend.Memory;
import org.muslin.backend.Tables;
import org.muslin.model.Model;
import org.muslin.scene.Body;
import org.muslin.scene.Shape;

/** Tells the device each body's shape, and its poses at the two ends of the step. */
final class Bodies {
    private final Memory memory;
    private final List<Body> bodies;
    /** The point of each body, in its frame, that the device takes as its centre. */
    private final Vector3d[] centres;

    private final Tables poses = new Tables();
    private final Vector3d position = new Vector3d();
    private final Vector3d vector = new Vector3d();
    private final Quaterniond orientation = new Quaterniond();
    private final Quaterniond earlier = new Quaterniond();
    private final double lastKey;
    private double placedStart = -1;
    private double placedEnd = -1;

    Bodies(Model model, Memory memory) {
        this.memory = memory;
        bodies = model.scene().bodies();
        centres = new Vector3d[bodies.size()];
        Tables shapes = new Tables().size(Domain.BODY, bodies.size());
        shapes.column(Column.SOLID);
        for (int b = 0; b < bodies.size(); b++) {
            double[] solid = solid(bodies.get(b).shape());
            for (int i = 0; i < solid.length; i++) shapes.set(Column.SOLID, b, i, solid[i]);
            centres[b] = new Vector3d();
            if (flat(b) && model.vertexCount() > 0) {
                // Any point of a plane will do, and one under the cloth keeps distances precise.
                bodies.get(b).pose(0, position, orientation);
                orientation.transformInverse(model.position(0).sub(position), centres[b]).z = 0;
            }
        }
        memory.load(shapes);
        poses.size(Domain.BODY, bodies.size());
        poses.column(Column.START_POSE);
        poses.column(Column.END_POSE);
        lastKey = keyTimes().max().orElse(0);
        place(0, 0);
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
        return !(bodies.get(body).shape() instanceof Shape.Surface);
    }

    /** The size of the smallest face on which the body could lie flat, in m. */
    double footprint(int body) {
        Shape shape = bodies.get(body).shape();
        if (shape instanceof Shape.Capsule capsule) return capsule.length();
        if (shape instanceof Shape.Cylinder cylinder) return cylinder.length();
        if (!(shape instanceof Shape.Box box)) return Double.POSITIVE_INFINITY;
        Vector3dc size = box.size();
        return size.x() + size.y() + size.z() - size.get(size.minComponent()) - size.get(size.maxComponent());
    }

    boolean flat(int body) {
        return bodies.get(body).shape() instanceof Shape.Plane;
    }

    DoubleStream keyTimes() {
        return bodies.stream().flatMapToDouble(body -> DoubleStream.of(body.keyTimes()));
    }

    /** The greatest rate at which a body is turning just after a time, in rad/s. */
    double spin(double time) {
        double instant = 1e-5;
        double fastest = 0;
        for (int b = 0; b < bodies.size() && time < lastKey; b++) {
            bodies.get(b).pose(time, position, earlier);
            bodies.get(b).pose(time + instant, position, orientation);
            orientation.mul(earlier.conjugate());
            fastest = Math.max(fastest, 2 * Vector3d.length(orientation.x, orientation.y, orientation.z) / instant);
        }
        return fastest;
    }

    void place(double start, double end) {
        if (Math.min(start, lastKey) == placedStart && Math.min(end, lastKey) == placedEnd) return;
        placedStart = Math.min(start, lastKey);
        placedEnd = Math.min(end, lastKey);
        for (int b = 0; b < bodies.size(); b++) {
            place(Column.START_POSE, b, placedStart);
            place(Column.END_POSE, b, placedEnd);
        }
        memory.load(poses);
    }

    private void place(Column column, int body, double time) {
        bodies.get(body).pose(time, position, orientation);
        poses.setPrecisely(column, body, position.add(orientation.transform(centres[body], vector)));
        for (int axis = 0; axis < 3; axis++) {
            poses.set(
                    column,
                    body,
                    6 + 3 * axis,
                    orientation.transform(vector.zero().setComponent(axis, 1)));
        }
    }
}
