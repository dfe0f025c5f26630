package org.muslin.render;

import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An endless plane with a grid that is fixed to it, as ground.vert and ground.frag draw it. */
final class Ground {
    /** Where the ground has faded into the backdrop, in distances of the camera from its target. */
    private static final double HORIZON = 2.5;

    private final Vector3d origin = new Vector3d();
    private final Vector3d u = new Vector3d();
    private final Vector3d v = new Vector3d();
    private final Vector3d normal = new Vector3d();
    private final Vector3d offset = new Vector3d();
    private final Vector3d point = new Vector3d();
    private final Matrix3d axes = new Matrix3d();
    private final Matrix4d stageFromGround = new Matrix4d();

    /** Reads the pose from a plane's mesh: a grid of four vertices, along x first. */
    void place(double[] square) {
        u.set(square[3], square[4], square[5]).sub(origin.set(square));
        v.set(square[6], square[7], square[8]).sub(origin);
        origin.fma(0.5, u).fma(0.5, v);
        u.normalize().cross(v.normalize(), normal);
    }

    /** Whether a point is on the free side. From the solid side a plane is not drawn, so walls never hide a scene. */
    boolean faces(Vector3dc seer) {
        return height(seer) > 0;
    }

    private double height(Vector3dc place) {
        return place.sub(origin, offset).dot(normal);
    }

    void describeTo(Program program, Camera camera, Extent extent) {
        double lowest = Double.POSITIVE_INFINITY;
        for (int corner = 0; corner < Extent.CORNERS; corner++) {
            lowest = Math.min(lowest, height(extent.corner(corner, point)));
        }
        program.set("clearance", Math.max(0, lowest) / extent.radius());

        Vector3d middle = extent.toStage(camera.target().fma(-height(camera.target()), normal, point));
        double reach = HORIZON * camera.distance();
        stageFromGround.set(axes.set(u, v, normal)).scale(reach / extent.radius());
        program.set("stageFromGround", stageFromGround.setTranslation(middle));

        // A cell is a power of ten of metres. Whole tens of cells come off in doubles, to keep the floats small.
        double cell = Math.pow(10, Math.floor(Math.log10(camera.distance() / 10)));
        camera.target().sub(origin, offset);
        program.set("cellsToHorizon", reach / cell);
        program.set("middleCell", point.set(offset.dot(u) / cell % 10, offset.dot(v) / cell % 10, 0));
    }
}
