package org.muslin.render;

import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An endless plane with a grid that is fixed to it, as ground.vert and ground.frag draw it. */
record Ground(Vector3dc origin, Vector3dc u, Vector3dc v, Vector3dc normal) {
    /** Where the ground has faded into the backdrop, in distances of the camera from its target. */
    private static final double HORIZON = 2.5;

    /** Reads the pose from a square, whose first triangle's shortest edge is one of its sides. */
    static Ground of(Surface square) {
        Vector3d a = square.position(square.triangles[0]);
        Vector3d b = square.position(square.triangles[1]);
        Vector3d c = square.position(square.triangles[2]);
        Vector3d ab = new Vector3d(b).sub(a);
        Vector3d ac = new Vector3d(c).sub(a);
        Vector3d normal = new Vector3d(ab).cross(ac).normalize();
        Vector3d u = (ab.length() < ac.length() ? ab : ac).normalize();
        Vector3d origin = new Vector3d();
        for (int vertex = 0; vertex < square.vertexCount(); vertex++) {
            origin.fma(1.0 / square.vertexCount(), square.position(vertex));
        }
        return new Ground(origin, u, new Vector3d(normal).cross(u), normal);
    }

    /** Whether a point is on the free side. From the solid side a plane is not drawn, so walls never hide a scene. */
    boolean faces(Vector3dc point) {
        return height(point) > 0;
    }

    private double height(Vector3dc point) {
        return new Vector3d(point).sub(origin).dot(normal);
    }

    void describeTo(Program program, Camera camera, Extent extent) {
        Vector3d offset = new Vector3d(camera.target()).sub(origin);
        Vector3d middle = new Vector3d(camera.target()).fma(-offset.dot(normal), normal);
        double reach = HORIZON * camera.distance();
        double staged = reach / extent.radius();
        program.set(
                "stageFromGround",
                new Matrix4d()
                        .translation(extent.toStage(middle))
                        .mul(new Matrix4d(new Matrix3d(u, v, normal)))
                        .scale(staged));

        double lowest =
                extent.corners().stream().mapToDouble(this::height).min().orElseThrow();
        program.set("clearance", Math.max(0, lowest) / extent.radius());

        // A cell is a power of ten of metres. Whole tens of cells come off in doubles, to keep the floats small.
        double cell = Math.pow(10, Math.floor(Math.log10(camera.distance() / 10)));
        program.set("cellsToHorizon", reach / cell);
        program.set("middleCell", new Vector3d(offset.dot(u) / cell % 10, offset.dot(v) / cell % 10, 0));
    }
}
