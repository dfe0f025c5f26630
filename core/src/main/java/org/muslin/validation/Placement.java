package org.muslin.validation;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.mesh.Geometry;
import org.muslin.scene.Cloth;

/** Where a whole experiment stands, its loads and gravity included. The rotation is in degrees about x, y, then z. */
record Placement(Vector3dc rotation, Vector3dc position) {
    static final Placement LEVEL = new Placement(new Vector3d(), new Vector3d());

    /** Along no axis, and 100 m from the origin. */
    static final Placement TILTED_AND_FAR = new Placement(new Vector3d(25, -40, 65), new Vector3d(48, -64, 60));

    Cloth place(Cloth cloth) {
        return cloth.rotation(rotation.x(), rotation.y(), rotation.z())
                .position(position.x(), position.y(), position.z());
    }

    /** A vector of the experiment's own frame, in the scene's. */
    Vector3d turn(Vector3dc vector) {
        return new Vector3d(vector)
                .rotateX(Math.toRadians(rotation.x()))
                .rotateY(Math.toRadians(rotation.y()))
                .rotateZ(Math.toRadians(rotation.z()));
    }

    /** Positions in the scene, in the experiment's own frame. */
    double[] undo(double[] xyz) {
        double[] own = new double[xyz.length];
        for (int v = 0; v < xyz.length / 3; v++) {
            Vector3d point = Geometry.point(xyz, v)
                    .sub(position)
                    .rotateZ(-Math.toRadians(rotation.z()))
                    .rotateY(-Math.toRadians(rotation.y()))
                    .rotateX(-Math.toRadians(rotation.x()));
            Geometry.put(own, v, point);
        }
        return own;
    }
}
