package org.muslin.convex;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A convex core, grown by a radius, where it is in the scene now. No method allocates. */
public abstract sealed class Piece permits Simplex, Oriented {
    /** A point inside it. */
    public final Vector3d centre = new Vector3d();

    double radius;
    /** The radius of a sphere about the centre that holds all of it. */
    double reach;

    private final Vector3d direction = new Vector3d();
    private final Vector3d tip = new Vector3d();

    public double reach() {
        return reach;
    }

    /** The core's furthest point in a direction. */
    abstract Vector3d support(Vector3dc toward, Vector3d result);

    /** The flat part of the core that best faces a unit direction. */
    abstract void face(Vector3dc toward, Polygon result);

    /** How many directions {@link #axis} has. */
    abstract int axes();

    /** A unit direction along which it may well be parted from another piece. */
    abstract Vector3d axis(int index, Vector3d result);

    /** A direction in which a point outside is far from the core. */
    abstract Vector3d toward(Vector3dc point, Vector3d result);

    /** A lower bound on the distance of a point that travels along a line. */
    public double clearance(Vector3dc point, Vector3dc travel) {
        double length = toward(point, direction).length();
        if (length == 0) return -reach;
        direction.div(length);
        double distance = direction.dot(point) - direction.dot(support(direction, tip)) - radius;
        return distance + Math.min(0, direction.dot(travel));
    }
}
