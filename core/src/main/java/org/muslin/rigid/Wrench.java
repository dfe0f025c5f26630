package org.muslin.rigid;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A sum of forces on one object, in the scene's axes. */
public final class Wrench {
    public final Vector3d force = new Vector3d();
    /** About the scene's origin. */
    public final Vector3d torque = new Vector3d();

    /** The part of the force that is along the contacts' normals. */
    public final Vector3d normal = new Vector3d();

    /** Of the deepest contact, in m; zero if none presses. */
    public double depth;

    private final Vector3d u = new Vector3d();

    public void clear() {
        force.zero();
        torque.zero();
        normal.zero();
        depth = 0;
    }

    public void add(Vector3dc point, Vector3dc newtons, double weight) {
        force.fma(weight, newtons);
        torque.fma(weight, point.cross(newtons, u));
    }
}
