package org.muslin.rigid;

import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.mesh.Geometry;

/** Where a frame is in the scene. No method allocates. */
public final class Pose {
    public final Vector3d place = new Vector3d();
    public final Quaterniond turn = new Quaterniond();

    public Pose set(Vector3dc position, Quaterniondc orientation) {
        place.set(position);
        turn.set(orientation);
        return this;
    }

    public Pose set(Pose other) {
        return set(other.place, other.turn);
    }

    public Vector3d toScene(Vector3dc point, Vector3d result) {
        return turn.transform(point, result).add(place);
    }

    public Vector3d toFrame(Vector3dc point, Vector3d result) {
        return turn.transformInverse(point.sub(place, result));
    }

    /** Takes the xyz of some points along from another pose to this one. */
    void carry(Pose from, double[] xyz, int points, Vector3d scratch) {
        for (int v = 0; v < points; v++) {
            from.toFrame(scratch.set(xyz[3 * v], xyz[3 * v + 1], xyz[3 * v + 2]), scratch);
            Geometry.put(xyz, v, toScene(scratch, scratch));
        }
    }

    /** Sets the orientation to another, turned further by an axis times an angle in radians. */
    void turn(Quaterniondc from, Vector3dc by) {
        double angle = by.length();
        double scale = angle > 0 ? StrictMath.sin(angle / 2) / angle : 0;
        turn.set(by.x() * scale, by.y() * scale, by.z() * scale, StrictMath.cos(angle / 2))
                .mul(from)
                .normalize();
    }

    /** The axis times the angle of the shortest turn from another pose to this one. */
    public Vector3d turnFrom(Pose from, Vector3d result) {
        Quaterniondc a = turn;
        Quaterniondc b = from.turn;
        result.set(
                a.x() * b.w() - a.w() * b.x() - a.y() * b.z() + a.z() * b.y(),
                a.y() * b.w() - a.w() * b.y() - a.z() * b.x() + a.x() * b.z(),
                a.z() * b.w() - a.w() * b.z() - a.x() * b.y() + a.y() * b.x());
        double sine = result.length();
        double cosine = a.dot(b);
        return sine > 0
                ? result.mul(Math.copySign(2 * StrictMath.atan2(sine, Math.abs(cosine)) / sine, cosine))
                : result;
    }

    void keep(Ledger state, String name) {
        state.vector(name + "_position", place);
        double[] q = state.list(name + "_orientation", turn.x, turn.y, turn.z, turn.w);
        turn.set(q[0], q[1], q[2], q[3]);
    }
}
