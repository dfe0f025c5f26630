package org.muslin.render;

import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.export.Figure;
import org.muslin.export.Frame;

/**
 * A camera that orbits a target, with z up. It works in scene coordinates, in doubles. A place in its picture is given
 * in shares of the picture's height, right and down from the middle.
 */
public final class Camera {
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
    private final Vector3d back = new Vector3d();
    private final Vector3d right = new Vector3d();
    private final Vector3d up = new Vector3d();
    private final Fit across = new Fit(right);
    private final Fit upwards = new Fit(up);
    private final Vector3d point = new Vector3d();
    private final Vector3d ahead = new Vector3d();
    // From the front (-y), a little to the right and above.
    private double azimuth = Math.toRadians(-62);
    private double elevation = Math.toRadians(22);
    private double distance = 1;
    private double sceneRadius = 1;

    /** Slides two opposite sides of the view's pyramid in, until each touches a point. */
    private final class Fit {
        private final Vector3dc axis;
        private double slope;
        private double high;
        private double low;

        Fit(Vector3dc axis) {
            this.axis = axis;
        }

        void begin(double sides) {
            slope = sides;
            high = Double.NEGATIVE_INFINITY;
            low = Double.POSITIVE_INFINITY;
        }

        void include(Vector3dc offset) {
            high = Math.max(high, offset.dot(axis) + slope * offset.dot(back));
            low = Math.min(low, offset.dot(axis) - slope * offset.dot(back));
        }

        /** Centres the target on the points, and returns the distance at which they fit. */
        double end() {
            if (high < low) {
                return 0;
            }
            target.fma((high + low) / 2, axis);
            return (high - low) / (2 * slope);
        }
    }

    /** A camera that looks at the origin from the front right. */
    public Camera() {
        orbit(0, 0);
    }

    /** Keeps the direction of view, and moves so that the frame's outline fits a picture of that width over height. */
    public void frame(Frame frame, double aspect) {
        Extent extent = new Extent().around(frame);
        begin(extent, aspect, OUTLINE_FILLS);
        for (int figure = 0; figure < frame.figures().size(); figure++) {
            double[] xyz = frame.positions(figure);
            for (int i = 0; frame.figures().get(figure).kind() != Figure.Kind.PLANE && i < xyz.length; i += 3) {
                if (point.set(xyz[i], xyz[i + 1], xyz[i + 2]).isFinite()) {
                    include(point.max(extent.min).min(extent.max));
                }
            }
        }
        end();
    }

    /** The same for a box. That is looser than an outline, and doesn't sway in an animation. */
    void frame(Extent extent, double aspect) {
        begin(extent, aspect, BOX_FILLS);
        for (int corner = 0; corner < Extent.CORNERS; corner++) {
            include(extent.corner(corner, point));
        }
        end();
    }

    private void begin(Extent extent, double aspect, double fills) {
        extent.centre(target);
        sceneRadius = extent.radius();
        across.begin(aspect * fills * HALF_HEIGHT);
        upwards.begin(fills * HALF_HEIGHT);
    }

    private void include(Vector3d place) {
        across.include(place.sub(target));
        upwards.include(place);
    }

    /** A scene seen end on fits from anywhere, even from inside it. */
    private void end() {
        distance = Math.max(Math.max(across.end(), upwards.end()), 1.2 * sceneRadius);
    }

    /** Turns the scene as if dragged right and down by these shares of the picture's height. */
    public void orbit(double toRight, double down) {
        azimuth -= Math.PI * toRight;
        elevation = Math.max(-MAX_ELEVATION, Math.min(MAX_ELEVATION, elevation + Math.PI * down));
        double level = Math.cos(elevation);
        back.set(level * Math.cos(azimuth), level * Math.sin(azimuth), Math.sin(elevation));
        back.cross(right.set(-Math.sin(azimuth), Math.cos(azimuth), 0), up);
    }

    /** Slides the scene right and down by these shares of the picture's height. */
    public void pan(double toRight, double down) {
        double height = 2 * HALF_HEIGHT * distance;
        target.fma(-toRight * height, right).fma(down * height, up);
    }

    /** Magnifies the scene by a factor. */
    public void zoom(double factor) {
        distance = Math.max(NEAREST * sceneRadius, Math.min(FARTHEST * sceneRadius, distance / factor));
    }

    double distance() {
        return distance;
    }

    Vector3dc target() {
        return target;
    }

    Vector3d eye(Vector3d into) {
        return target.fma(distance, back, into);
    }

    /** The point that shows at a place in the picture, at a depth in front of the camera. */
    Vector3d unproject(double toRight, double down, double depth, Vector3d into) {
        double height = 2 * HALF_HEIGHT * depth;
        return eye(into).fma(-depth, back).fma(toRight * height, right).fma(-down * height, up);
    }

    /** The reverse: a point's place in the picture, and then its depth. */
    Vector3d project(Vector3dc seen, Vector3d into) {
        seen.sub(eye(point), point);
        double depth = -point.dot(back);
        double height = 2 * HALF_HEIGHT * depth;
        return into.set(point.dot(right) / height, -point.dot(up) / height, depth);
    }

    /** The matrix from the extent's stage coordinates to clip coordinates. */
    Matrix4d clipFromStage(Extent extent, double aspect, Matrix4d into) {
        double near = 0.05 * distance / extent.radius();
        return into.setPerspective(FIELD_OF_VIEW, aspect, near, Double.POSITIVE_INFINITY)
                .lookAlong(back.negate(ahead), up)
                .translate(extent.toStage(eye(point)).negate());
    }
}
