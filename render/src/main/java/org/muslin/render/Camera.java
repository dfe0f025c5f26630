package org.muslin.render;

import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A camera that orbits a target, with z up. It works in scene coordinates, in doubles. */
final class Camera {
    /** The vertical field of view: a portrait lens, which distorts little. */
    private static final double FIELD_OF_VIEW = Math.toRadians(30);

    private static final double HALF_HEIGHT = Math.tan(FIELD_OF_VIEW / 2);

    /** The shares of the picture that are filled. A box brings margins of its own. */
    private static final double OUTLINE_FILLS = 0.8;

    private static final double BOX_FILLS = 0.95;

    /** Short of the poles, where "up" would be undefined. */
    private static final double MAX_ELEVATION = Math.toRadians(89);

    /** The limits of zooming, in radii of the framed scene. */
    private static final double NEAREST = 0.01;

    private static final double FARTHEST = 100;

    private final Vector3d target = new Vector3d();
    // From the front (-y), a little to the right and above.
    private double azimuth = Math.toRadians(-62);
    private double elevation = Math.toRadians(22);
    private double distance = 1;
    private double sceneRadius = 1;

    /** Keeps the direction of view, and moves so that the box just fits a picture of that width over height. */
    void frame(Extent extent, double aspect) {
        frame(extent, extent.corners(), aspect, BOX_FILLS * HALF_HEIGHT);
    }

    /** Frames the surfaces' own outline within the box. That is tighter, but would sway in an animation. */
    void frame(Extent extent, List<Surface> surfaces, double aspect) {
        List<Vector3d> points = extent.pointsOf(surfaces);
        frame(extent, points.isEmpty() ? extent.corners() : points, aspect, OUTLINE_FILLS * HALF_HEIGHT);
    }

    /** Slides each side of the view's pyramid, of the given slope upwards, until it touches a point. */
    private void frame(Extent extent, List<Vector3d> points, double aspect, double slope) {
        target.set(extent.centre());
        sceneRadius = extent.radius();
        points.forEach(point -> point.sub(target));
        distance = Math.max(centre(points, right(), aspect * slope), centre(points, up(), slope));
        // A scene seen end on fits from anywhere, even from inside it.
        distance = Math.max(distance, 1.2 * sceneRadius);
    }

    /** Centres the target on the points along an axis of the picture, and returns the distance at which they fit. */
    private double centre(List<Vector3d> points, Vector3dc axis, double slope) {
        Vector3d back = back();
        double high = Double.NEGATIVE_INFINITY;
        double low = Double.POSITIVE_INFINITY;
        for (Vector3d point : points) {
            high = Math.max(high, point.dot(axis) + slope * point.dot(back));
            low = Math.min(low, point.dot(axis) - slope * point.dot(back));
        }
        target.fma((high + low) / 2, axis);
        return (high - low) / (2 * slope);
    }

    /** Turns the scene as if dragged right and down by these shares of the picture's height. */
    void orbit(double right, double down) {
        azimuth -= Math.PI * right;
        elevation = Math.max(-MAX_ELEVATION, Math.min(MAX_ELEVATION, elevation + Math.PI * down));
    }

    /** Slides the scene right and down by these shares of the picture's height. */
    void pan(double right, double down) {
        double height = 2 * HALF_HEIGHT * distance;
        target.fma(-right * height, right()).fma(down * height, up());
    }

    /** Magnifies the scene by a factor. */
    void zoom(double factor) {
        distance = Math.max(NEAREST * sceneRadius, Math.min(FARTHEST * sceneRadius, distance / factor));
    }

    double distance() {
        return distance;
    }

    Vector3dc target() {
        return target;
    }

    Vector3d eye() {
        return back().mul(distance).add(target);
    }

    /** The matrix from the extent's stage coordinates to clip coordinates. */
    Matrix4d clipFromStage(Extent extent, double aspect) {
        Vector3d eye = extent.toStage(eye());
        double near = 0.05 * distance / extent.radius();
        return new Matrix4d()
                .perspective(FIELD_OF_VIEW, aspect, near, Double.POSITIVE_INFINITY)
                .lookAlong(back().negate(), up())
                .translate(eye.negate());
    }

    private Vector3d back() {
        double level = Math.cos(elevation);
        return new Vector3d(level * Math.cos(azimuth), level * Math.sin(azimuth), Math.sin(elevation));
    }

    private Vector3d right() {
        return new Vector3d(-Math.sin(azimuth), Math.cos(azimuth), 0);
    }

    private Vector3d up() {
        return back().cross(right());
    }
}
