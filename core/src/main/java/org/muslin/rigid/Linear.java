package org.muslin.rigid;

import java.util.Arrays;
import org.joml.Matrix3dc;
import org.joml.Vector3dc;

/** A force with a constant stiffness. */
final class Linear extends Term {
    /** The force at the iterate. */
    final double[] load;

    Linear(int size) {
        super(size);
        load = new double[size];
    }

    /** Sets the force at the iterate, and takes all stiffness away. */
    Linear force(Vector3dc value) {
        for (int i = 0; i < 3; i++) load[i] = value.get(i);
        Arrays.fill(stiffness, 0);
        return this;
    }

    Linear stiffen(Matrix3dc matrix, double weight) {
        for (int i = 0; i < 9; i++) stiffness[i] += weight * matrix.get(i / 3, i % 3);
        return this;
    }

    /** Adds one stiffness along a unit direction, and another across it. */
    Linear stiffen(Vector3dc direction, double along, double across) {
        addIdentity(across);
        addOuter(direction, along - across);
        return this;
    }

    @Override
    boolean law(double[] change) {
        for (int i = 0; i < size; i++) {
            force[i] = load[i];
            for (int j = 0; j < size; j++) force[i] -= stiffness[i * size + j] * change[j];
        }
        return true;
    }
}
