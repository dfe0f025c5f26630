package org.muslin.rigid;

import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Three unknowns: a point's travel in the step, or a body's turn. Its momentum follows the same BDF2 as the cloth's. */
final class Node {
    /** The metres that one unit of it moves the object by: 1, or a body's radius. */
    final double scale;
    /** In kg or kg m2, in the scene's axes, and the least of its principal values. */
    final Matrix3d inertia = new Matrix3d();

    final double least;
    /** What gravity pulls on, in kg. */
    final double mass;

    /** The state: only the commit and the caller write it. */
    final Vector3d velocity = new Vector3d();

    private final Vector3d momentum = new Vector3d();
    private final Vector3d momentumChange = new Vector3d();
    private final Vector3d lastTravel = new Vector3d();
    private final Vector3d acceleration = new Vector3d();

    /** From the step's start to the iterate, and from there to the solution of its linearisation. */
    final Vector3d travel = new Vector3d();

    final Vector3d move = new Vector3d();

    /** Its place in the mechanism, and the first of its rows in the matrix. */
    int index;

    int row;

    private final Clock clock;
    private final Linear term = new Linear(3);
    private final Vector3d u = new Vector3d();
    private final Vector3d v = new Vector3d();

    Node(Clock clock, double scale, double least, double mass) {
        this.clock = clock;
        this.scale = scale;
        this.least = least;
        this.mass = mass;
        inertia.scaling(least);
    }

    void start(Vector3dc first) {
        velocity.set(first);
        inertia.transform(velocity, momentum);
        momentumChange.zero();
        lastTravel.zero();
        acceleration.zero();
        travel.zero();
    }

    /** At the iterate. */
    Vector3d newVelocity(Vector3d result) {
        return travel.fma(-clock.history, lastTravel, result).div(clock.implicit);
    }

    /** Goes back to the step's start, and guesses a move under no force but gravity. */
    void pose() {
        travel.zero();
        velocity.fma(mass > 0 ? clock.implicit : 0, clock.gravity, move)
                .mul(clock.implicit)
                .fma(clock.history, lastTravel);
    }

    /** Inertia and weight. */
    Term term() {
        momentum.fma(clock.history, momentumChange, u)
                .sub(inertia.transform(newVelocity(v)))
                .div(clock.implicit)
                .fma(mass, clock.gravity);
        term.begin().join(this).addMove(this, 1);
        return term.force(u).stiffen(inertia, 1 / (clock.implicit * clock.implicit));
    }

    /** At the iterate, in J. */
    double kinetic() {
        return inertia.transform(newVelocity(u), v).dot(u) / 2;
    }

    double restingKinetic() {
        return momentum.dot(velocity) / 2;
    }

    /** The same measure of the velocity that the change of acceleration in the step adds. */
    double jolt() {
        newAcceleration(u).sub(acceleration).mul(clock.length());
        return inertia.transform(u, v).dot(u) / 2;
    }

    private Vector3d newAcceleration(Vector3d result) {
        return newVelocity(result).sub(velocity).div(clock.length());
    }

    void commit() {
        acceleration.set(newAcceleration(u));
        inertia.transform(newVelocity(velocity), u).sub(momentum, momentumChange);
        momentum.set(u);
        lastTravel.set(travel);
        travel.zero();
    }

    /** Changes the velocity between steps, as if it had been that much faster through the last. */
    void velocity(Vector3dc next) {
        lastTravel.fma(clock.last, next.sub(velocity, u));
        inertia.transform(velocity.set(next), momentum);
    }

    void keep(Ledger state) {
        state.vector("velocity", velocity);
        state.vector("momentum", momentum);
        state.vector("momentum_change", momentumChange);
        state.vector("last_travel", lastTravel);
        state.vector("acceleration", acceleration);
    }
}
