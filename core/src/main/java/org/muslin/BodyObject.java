package org.muslin;

import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.muslin.input.InputException;
import org.muslin.input.Require;
import org.muslin.input.Words;
import org.muslin.mesh.Geometry;
import org.muslin.rigid.BodyListener;
import org.muslin.rigid.FreeBody;
import org.muslin.rigid.Hand;
import org.muslin.rigid.Mechanism;
import org.muslin.rigid.Pose;
import org.muslin.rigid.Track;
import org.muslin.scene.Body;
import org.muslin.scene.Carrier;
import org.muslin.scene.Shape;

/** A body in a simulation. What the caller does to it between frames lasts until a reset. */
public final class BodyObject extends SceneObject {
    /** In s. A prescribed velocity is the mean over this last moment, so at a key it is the one of the arrival. */
    private static final double MOMENT = 1e-6;

    private final Body body;
    private final int index;
    private final Timeline timeline;

    /** The body is as the engine has it: on the clock that starts when settling does. */
    BodyObject(Body body, int index, Timeline timeline) {
        super(body.name(), body.shape().mesh(), timeline);
        this.body = body;
        this.index = index;
        this.timeline = timeline;
    }

    private Mechanism mechanism() {
        return timeline.engine().mechanism();
    }

    private Track track() {
        return mechanism().parts.guides.track(index);
    }

    private double now() {
        return timeline.engine().stepTime();
    }

    private FreeBody free(String action) {
        if (mechanism().parts.mover(index) instanceof FreeBody free) return free;
        throw new InputException("body " + Words.quote(name()) + " isn't free, so it can't " + action
                + ". Give it a mass, or move it with moveTo.");
    }

    private FreeBody free() {
        return (FreeBody) mechanism().parts.mover(index);
    }

    public boolean isFree() {
        return body.free();
    }

    /** In kg; infinite unless it is free. */
    public double mass() {
        return body.mass();
    }

    @Override
    public boolean isPlane() {
        return body.shape() instanceof Shape.Plane;
    }

    @Override
    public boolean moves() {
        return body.moves() || track().steered();
    }

    private Pose pose() {
        return isFree() ? new Pose().set(free().now) : track().at(now(), new Pose());
    }

    /** Of its own origin, as a scene's {@code position} is. */
    public Vector3dc position() {
        return pose().place;
    }

    /** From its own axes to the scene's. */
    public Quaterniondc orientation() {
        return pose().turn;
    }

    /** That of a mesh that isn't free is that of its surface. */
    @Override
    public Vector3dc centroid() {
        return isFree() ? new Vector3d(free().centre()) : centroid(now());
    }

    @Override
    public Vector3dc velocity() {
        if (isFree()) return new Vector3d(free().velocity());
        return centroid(end()).sub(centroid(end() - MOMENT)).div(MOMENT);
    }

    /** In degrees a second about the scene's axes. */
    public Vector3dc angularVelocity() {
        if (isFree()) return free().angularVelocity().mul(180 / Math.PI, new Vector3d());
        Pose before = track().at(end() - MOMENT, new Pose());
        return track().at(end(), new Pose()).turnFrom(before, new Vector3d()).mul(180 / Math.PI / MOMENT);
    }

    @Override
    public double maxSpeed() {
        IntStream all = IntStream.range(0, vertexCount());
        if (isFree()) {
            FreeBody free = free();
            return all.mapToObj(v -> Geometry.point(current(), v).sub(free.centre()))
                    .mapToDouble(arm -> arm.cross(free.angularVelocity()).distance(free.velocity()))
                    .max()
                    .orElse(0);
        }
        double[] before = vertices(end() - MOMENT, new double[3 * vertexCount()]);
        double[] after = vertices(end(), new double[3 * vertexCount()]);
        return all.mapToDouble(v -> Geometry.point(after, v).distance(Geometry.point(before, v)) / MOMENT)
                .max()
                .orElse(0);
    }

    /** Of a free body's centre of mass, in m/s. */
    public void velocity(double x, double y, double z) {
        FreeBody free = free("be given a velocity");
        mechanism().velocities(free, Require.vector("velocity", new Vector3d(x, y, z)), free.angularVelocity());
        timeline.jumped();
    }

    /** A free body's, in degrees a second about the scene's axes. */
    public void angularVelocity(double x, double y, double z) {
        FreeBody free = free("be given an angular velocity");
        Vector3dc degrees = Require.vector("angular_velocity", new Vector3d(x, y, z));
        mechanism().velocities(free, free.velocity(), degrees.mul(Math.PI / 180, new Vector3d()));
        timeline.jumped();
    }

    /**
     * Adds a force in N to a free body, until {@link #clearForces}. It keeps its direction in the scene, and acts on the
     * point of the body that is now at {@code point}.
     */
    public void addForce(Vector3dc force, Vector3dc point) {
        free("take a force").forces.add(Require.vector("force", force), Require.vector("point", point));
    }

    /** The same for a torque in N m. */
    public void addTorque(Vector3dc torque) {
        free("take a torque").forces.addTorque(Require.vector("torque", torque));
    }

    /** Ends the forces and torques that were added here. The scene's loads go on. */
    public void clearForces() {
        free("take a force").forces.clear();
    }

    /** Sets a free body's one listener, or with null removes it. It outlasts a reset. */
    public void listen(@Nullable BodyListener listener) {
        free("have a listener").listen(Optional.ofNullable(listener));
    }

    /**
     * Moves a body that isn't free steadily to a pose within the next frame, pushing and dragging what it meets. It stays
     * there, and its {@code motion} no longer counts.
     */
    public void moveTo(Vector3dc position, Quaterniondc orientation) {
        if (isFree()) {
            throw new InputException(
                    "body " + Words.quote(name()) + " is free, so forces move it. Use teleport, velocity or addForce.");
        }
        track().steer(now(), timeline.engine().nextFrame(), Require.vector("position", position), unit(orientation));
        timeline.moved();
    }

    public void moveTo(double x, double y, double z) {
        moveTo(new Vector3d(x, y, z), orientation());
    }

    /** Puts it at a pose at once, without passing through what lies between. A free body keeps its velocities. */
    public void teleport(Vector3dc position, Quaterniondc orientation) {
        mechanism().teleport(index, now(), Require.vector("position", position), unit(orientation));
        timeline.jumped();
    }

    public void teleport(double x, double y, double z) {
        teleport(new Vector3d(x, y, z), orientation());
    }

    static Quaterniondc unit(Quaterniondc orientation) {
        Require.positive("an orientation's length", orientation.lengthSquared());
        return orientation.normalize(new Quaterniond());
    }

    /** A free body is pulled by that point. Any other is moved along with it, and not turned. */
    @Override
    Grab grab(Vector3dc place) {
        Hand hand = new Hand(mechanism().parts, mechanism().parts.mover(index), place, mass());
        Vector3dc arm = new Vector3d(position()).sub(place);
        return HandGrab.of(
                timeline, hand, isFree() ? hand::aim : target -> moveTo(new Vector3d(target).add(arm), orientation()));
    }

    @Override
    void fetchPositions(double[] xyz) {
        vertices(now(), xyz);
    }

    private double[] vertices(double time, double[] xyz) {
        body.vertices(time, xyz);
        if (isFree()) free().carry(xyz, vertexCount(), false);
        else track().correct(time, xyz, vertexCount());
        return xyz;
    }

    /** A body carries any point along, on its surface or not. */
    @Override
    Probe probe(String name, Vector3dc at) {
        Carrier carrier = Carrier.of(body);
        Carrier.Rider rider = carrier.carry(at);
        Supplier<Vector3dc> place = () -> {
            carrier.moveTo(now());
            Vector3d point = rider.position(new Vector3d());
            if (!isFree()) return track().correct(now(), point);
            double[] xyz = {point.x, point.y, point.z};
            free().carry(xyz, 1, false);
            return point.set(xyz);
        };
        return new Probe(name, place.get(), place);
    }

    private double end() {
        return timeline.time() > 0 ? now() : now() + MOMENT;
    }

    private Vector3d centroid(double time) {
        if (body.shape() instanceof Shape.Surface) {
            return Geometry.centroid(vertices(time, new double[3 * vertexCount()]), mesh().triangles());
        }
        return track().at(time, new Pose()).place;
    }
}
