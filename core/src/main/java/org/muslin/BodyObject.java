package org.muslin;

import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.mesh.Geometry;
import org.muslin.scene.Body;
import org.muslin.scene.Carrier;
import org.muslin.scene.Shape;

/** A body in a simulation. Its state follows from its motion, its animation and the time. */
public final class BodyObject extends SceneObject {
    /** In s. Velocity is the mean over this last moment, so at a key it is the one with which the body arrived. */
    private static final double MOMENT = 1e-6;

    private final Body body;
    private final Timeline timeline;

    BodyObject(Body body, Timeline timeline) {
        super(body.name(), body.shape().mesh(), timeline);
        this.body = body;
        this.timeline = timeline;
    }

    @Override
    public boolean isPlane() {
        return body.shape() instanceof Shape.Plane;
    }

    @Override
    public boolean moves() {
        return body.moves();
    }

    /** A mesh's is that of its surface. */
    @Override
    public Vector3dc centroid() {
        return centroid(timeline.time());
    }

    @Override
    public Vector3dc velocity() {
        return centroid(end()).sub(centroid(end() - MOMENT)).div(MOMENT);
    }

    @Override
    public double maxSpeed() {
        double[] before = body.vertices(end() - MOMENT);
        double[] after = body.vertices(end());
        double fastest = 0;
        for (int v = 0; v < vertexCount(); v++) {
            fastest = Math.max(fastest, Geometry.point(after, v).distance(Geometry.point(before, v)) / MOMENT);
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
        Carrier carrier = Carrier.of(body);
        Carrier.Rider rider = carrier.carry(at);
        return new Probe(name, rider.position(new Vector3d()), () -> {
            carrier.moveTo(timeline.time());
            return rider.position(new Vector3d());
        });
    }

    private double end() {
        return Math.max(MOMENT, timeline.time());
    }

    private Vector3d centroid(double time) {
        if (body.shape() instanceof Shape.Surface) {
            return Geometry.centroid(body.vertices(time), mesh().triangles());
        }
        Vector3d place = new Vector3d();
        body.pose(time, place, new Quaterniond());
        return place;
    }
}
