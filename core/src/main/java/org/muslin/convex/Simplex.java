package org.muslin.convex;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A sphere, a capsule or a triangle: one, two or three points, and a radius. */
public final class Simplex extends Piece {
    /** The cosine under which a triangle meets a direction with an edge, and over which that edge does with an end. */
    private static final double EDGE_ON = 0.3;

    private final Vector3d[] corners = {new Vector3d(), new Vector3d(), new Vector3d()};
    private final int count;
    /** A triangle's normal, or a capsule's axis. */
    private final Vector3d axis = new Vector3d();

    private final Vector3d side = new Vector3d();

    public Simplex(int count, double radius) {
        this.count = count;
        this.radius = radius;
    }

    /** To read, or to set before a call of {@link #moved}. */
    public Vector3d corner(int index) {
        return corners[index];
    }

    public Vector3dc normal() {
        return axis;
    }

    public Simplex moved() {
        centre.zero();
        for (int i = 0; i < count; i++) centre.fma(1.0 / count, corners[i]);
        reach = 0;
        for (int i = 0; i < count; i++) reach = Math.max(reach, centre.distance(corners[i]) + radius);
        if (count > 1) corners[1].sub(corners[0], axis);
        if (count > 2) axis.cross(corners[2].sub(corners[0], side));
        if (axis.lengthSquared() > 0) axis.normalize();
        return this;
    }

    @Override
    Vector3d support(Vector3dc toward, Vector3d result) {
        int best = 0;
        for (int i = 1; i < count; i++) best = toward.dot(corners[i]) > toward.dot(corners[best]) ? i : best;
        return result.set(corners[best]);
    }

    @Override
    void face(Vector3dc toward, Polygon result) {
        int leftOut = -1;
        if (count == 3 && Math.abs(axis.dot(toward)) < EDGE_ON) {
            leftOut = 0;
            for (int i = 1; i < 3; i++) leftOut = toward.dot(corners[i]) < toward.dot(corners[leftOut]) ? i : leftOut;
        }
        result.count = 0;
        result.normal.set(axis);
        for (int i = 0; i < count; i++) {
            if (i != leftOut) result.add().set(corners[i]);
        }
        if (leftOut >= 0
                && Math.abs(result.corners[1].sub(result.corners[0], side).dot(toward)) > EDGE_ON * side.length()) {
            result.count = 0;
            support(toward, result.add());
        }
    }

    @Override
    int axes() {
        return count == 3 ? 1 : 0;
    }

    @Override
    Vector3d axis(int index, Vector3d result) {
        return result.set(axis);
    }

    @Override
    Vector3d toward(Vector3dc point, Vector3d result) {
        point.sub(centre, result);
        double along = result.dot(axis);
        if (count == 3) return axis.mul(along, result);
        double half = reach - radius;
        return result.fma(-Math.max(-half, Math.min(half, along)), axis);
    }
}
