package org.muslin;

import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.mesh.Geometry;
import org.muslin.scene.Body;
import org.muslin.scene.Shape;

/** A body in a simulation. Its state follows from its motion and the time. */
public final class BodyObject extends SceneObject {
    /** In s. Velocity is the mean over this last moment, so at a key it is the one with which the body arrived. */
    private static final double MOMENT = 1e-6;

    private final Body body;
    private final Timeline timeline;
    private final double[] own;
    private final Vector3d place = new Vector3d();
    private final Quaterniond orientation = new Quaterniond();

    BodyObject(Body body, Timeline timeline) {
        super(body.name(), body.shape().mesh(), timeline);
        this.body = body;
        this.timeline = timeline;
        own = mesh().positions();
    }

    @Override
    public boolean isPlane() {
        return body.shape() instanceof Shape.Plane;
    }

    @Override
    public boolean moves() {
        return body.moves();
    }

    @Override
    public Vector3dc centroid() {
        return inScene(new Vector3d(), timeline.time());
    }

    @Override
    public Vector3dc velocity() {
        return velocityOf(new Vector3d());
    }

    @Override
    public double maxSpeed() {
        double fastest = 0;
        for (int v = 0; moves() && v < vertexCount(); v++) {
            fastest = Math.max(fastest, velocityOf(Geometry.point(own, v)).length());
        }
        return fastest;
    }

    @Override
    void fetchPositions(double[] xyz) {
        body.vertices(timeline.time(), xyz);
    }

    /** A body carries any point along, on its surface or not. */
    @Override
    Probe probe(String name, Vector3dc at) {
        body.pose(0, place, orientation);
        Vector3dc carried = orientation.transformInverse(new Vector3d(at).sub(place));
        return new Probe(name, inScene(carried, 0), () -> inScene(carried, timeline.time()));
    }

    private Vector3d velocityOf(Vector3dc carried) {
        double end = Math.max(MOMENT, timeline.time());
        return inScene(carried, end).sub(inScene(carried, end - MOMENT)).div(MOMENT);
    }

    private Vector3d inScene(Vector3dc carried, double time) {
        body.pose(time, place, orientation);
        return new Vector3d(carried).rotate(orientation).add(place);
    }
}
