package org.muslin.scene;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.input.Require;

/** A load on a cloth. */
public sealed interface Load {
    static Force force(Selection selection, double x, double y, double z) {
        return new Force(selection, new Vector3d(x, y, z), 0);
    }

    /** On the whole cloth. */
    static Pressure pressure(double pascals) {
        return new Pressure(Selection.all(), pascals, 0);
    }

    Selection selection();

    /** The seconds over which the load grows linearly from nothing; 0 applies it at once. */
    double ramp();

    Load ramp(double seconds);

    Load times(double factor);

    /** The total over the selected vertices, in N. */
    record Force(Selection selection, Vector3dc force, double ramp) implements Load {
        public Force {
            force = Require.vector("force", force);
            Require.notNegative("ramp", ramp);
        }

        @Override
        public Force ramp(double seconds) {
            return new Force(selection, force, seconds);
        }

        @Override
        public Force times(double factor) {
            return new Force(selection, new Vector3d(force).mul(factor), ramp);
        }
    }

    /** In Pa, along the faces' normals; on a closed cloth, outward however its faces are wound. */
    record Pressure(Selection selection, double pressure, double ramp) implements Load {
        public Pressure {
            Require.finite("pressure", pressure);
            Require.notNegative("ramp", ramp);
        }

        @Override
        public Pressure ramp(double seconds) {
            return new Pressure(selection, pressure, seconds);
        }

        @Override
        public Pressure times(double factor) {
            return new Pressure(selection, factor * pressure, ramp);
        }
    }
}
