package org.muslin.render;

import java.util.Optional;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.muslin.Grab;
import org.muslin.Simulation;
import org.muslin.export.Figure;
import org.muslin.export.Frame;
import org.muslin.mesh.Geometry;

/** The mouse's hold on a cloth or a body. It pulls within the plane that faces the camera. */
final class Tug {
    private final Live live;
    private final Camera camera;
    private final Hit hit;
    private final double depth;

    // The simulating thread's.
    private @Nullable Grab grab;

    /** Where a ray first meets a figure, and that triangle's nearest vertex. */
    private record Hit(Figure figure, int index, int vertex, Vector3dc point) {}

    private Tug(Live live, Camera camera, Hit hit) {
        this.live = live;
        this.camera = camera;
        this.hit = hit;
        depth = camera.project(hit.point, new Vector3d()).z;
        live.change("grab", simulation -> grab = simulation.grab(hit.figure.name(), heldIn(simulation)));
    }

    /** Takes hold of whatever shows at a place in the camera's picture, unless that is a plane or nothing. */
    static Optional<Tug> at(Live live, Camera camera, Frame frame, double right, double down) {
        Vector3d eye = camera.eye(new Vector3d());
        Vector3d ray = camera.unproject(right, down, 1, new Vector3d()).sub(eye);
        Hit first = null;
        double nearest = Double.POSITIVE_INFINITY;
        for (int f = 0; f < frame.figures().size(); f++) {
            Figure figure = frame.figures().get(f);
            double[] xyz = frame.positions(f);
            int[] triangles = figure.kind() == Figure.Kind.PLANE
                    ? new int[0]
                    : figure.mesh().triangles();
            for (int t = 0; t < triangles.length; t += 3) {
                double along = Intersectiond.intersectRayTriangle(
                        eye,
                        ray,
                        Geometry.point(xyz, triangles[t]),
                        Geometry.point(xyz, triangles[t + 1]),
                        Geometry.point(xyz, triangles[t + 2]),
                        Double.MIN_NORMAL);
                if (along > 0 && along < nearest) {
                    nearest = along;
                    Vector3d point = new Vector3d(eye).fma(along, ray);
                    first = new Hit(figure, f, nearestCorner(xyz, triangles, t, point), point);
                }
            }
        }
        return Optional.ofNullable(first).map(hit -> new Tug(live, camera, hit));
    }

    private static int nearestCorner(double[] xyz, int[] triangles, int first, Vector3dc point) {
        int nearest = triangles[first];
        for (int i = first + 1; i < first + 3; i++) {
            if (Geometry.point(xyz, triangles[i]).distance(point)
                    < Geometry.point(xyz, nearest).distance(point)) {
                nearest = triangles[i];
            }
        }
        return nearest;
    }

    /** A cloth has moved on since the frame that was clicked, so its vertex counts and not the place. */
    private Vector3dc heldIn(Simulation simulation) {
        return hit.figure.kind() == Figure.Kind.CLOTH
                ? Geometry.point(simulation.object(hit.figure.name()).positions(), hit.vertex)
                : hit.point;
    }

    void pull(double right, double down) {
        Vector3dc target = camera.unproject(right, down, depth, new Vector3d());
        live.change("pull", simulation -> {
            if (grab != null) {
                grab.moveTo(target);
            }
        });
    }

    void release() {
        live.change("release " + System.identityHashCode(this), simulation -> {
            if (grab != null) {
                grab.release();
            }
        });
    }

    /** The place in the picture of the cloth's vertex that is held. */
    Optional<Vector3dc> seenIn(Frame frame) {
        boolean same = hit.index < frame.figures().size()
                && frame.figures().get(hit.index).equals(hit.figure);
        return same && hit.figure.kind() == Figure.Kind.CLOTH
                ? Optional.of(camera.project(Geometry.point(frame.positions(hit.index), hit.vertex), new Vector3d()))
                : Optional.empty();
    }
}
