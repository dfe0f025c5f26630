package org.muslin.render;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The box, in scene coordinates, that the camera and the shadows attend to. */
record Extent(Vector3dc min, Vector3dc max) {
    /** What is shown when nothing has a size: a cube of 1 m. */
    private static final Extent FALLBACK = new Extent(new Vector3d(-0.5), new Vector3d(0.5));

    /** The cloths, and as much of the bodies as is within a cloth's size of them: a vast table must not dwarf them. */
    static Extent of(List<Surface> surfaces) {
        Extent cloths = around(surfaces, Surface.Kind.CLOTH);
        Extent bodies = around(surfaces, Surface.Kind.BODY);
        if (cloths.isEmpty()) {
            return bodies.isEmpty() ? FALLBACK : bodies;
        }
        Vector3d reach = new Vector3d(2 * cloths.radius());
        Vector3d low = new Vector3d(cloths.min).sub(reach).max(bodies.min);
        Vector3d high = new Vector3d(cloths.max).add(reach).min(bodies.max);
        Extent near = new Extent(low, high);
        return near.isEmpty() ? cloths : cloths.union(near);
    }

    private static Extent around(List<Surface> surfaces, Surface.Kind kind) {
        Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);
        surfaces.stream()
                .filter(surface -> surface.kind == kind)
                .flatMap(Surface::finitePoints)
                .forEach(point -> {
                    min.min(point);
                    max.max(point);
                });
        return new Extent(min, max);
    }

    private boolean isEmpty() {
        return min.x() > max.x() || min.y() > max.y() || min.z() > max.z() || radius() == 0;
    }

    Extent union(Extent other) {
        return new Extent(new Vector3d(min).min(other.min), new Vector3d(max).max(other.max));
    }

    Vector3d centre() {
        return new Vector3d(min).lerp(max, 0.5);
    }

    double radius() {
        return min.distance(max) / 2;
    }

    List<Vector3d> corners() {
        return IntStream.range(0, 8)
                .mapToObj(bits -> new Vector3d(
                        ((bits & 1) == 0 ? min : max).x(),
                        ((bits & 2) == 0 ? min : max).y(),
                        ((bits & 4) == 0 ? min : max).z()))
                .toList();
    }

    /** The vertices of all but planes, each moved to the nearest point of this box. */
    List<Vector3d> pointsOf(List<Surface> surfaces) {
        return surfaces.stream()
                .filter(surface -> surface.kind != Surface.Kind.PLANE)
                .flatMap(Surface::finitePoints)
                .map(point -> point.max(min).min(max))
                .toList();
    }

    /**
     * Moves a point to <em>stage coordinates</em>, in which this box fits the unit ball. OpenGL sees nothing else, so
     * its floats are as good for a 1 cm scene 100 m from the origin as for any other.
     */
    Vector3d toStage(Vector3d point) {
        return point.sub(centre()).div(radius());
    }
}
