package org.muslin.convex;

import org.joml.Matrix3d;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A piece that is described in a frame of its own. */
public abstract sealed class Oriented extends Piece permits Block, Drum, HalfSpace {
    final Matrix3d frame = new Matrix3d();
    final Vector3d local = new Vector3d();

    public void place(Vector3dc position, Quaterniondc orientation) {
        centre.set(position);
        frame.set(orientation);
    }

    /** Sets {@link #local} to a direction in its own frame. */
    Vector3d inFrame(Vector3dc direction) {
        return frame.transformTranspose(direction, local);
    }

    Vector3d inScene(double x, double y, double z, Vector3d result) {
        return frame.transform(x, y, z, result).add(centre);
    }

    @Override
    int axes() {
        return 3;
    }

    @Override
    Vector3d axis(int index, Vector3d result) {
        return frame.getColumn(index, result);
    }
}
