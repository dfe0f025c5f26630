package org.muslin.rigid;

import java.util.List;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.muslin.scene.BodyLoad;
import org.muslin.scene.Drag;
import org.muslin.scene.Dynamics;

/** What pushes one free body without touching it: the scene's loads, the caller's, and the air. */
public final class Forces {
    private final FreeBody body;
    private final List<BodyLoad> loads;
    /** Each load's point, and the aerodynamic centre, in the body's frame. */
    private final Vector3d[] points;

    private final Vector3dc aerodynamicCentre;
    /** Half the drag coefficient times the area, in m2. */
    private final double resistance;

    /** The caller's: the sums of the forces and of the torques, and for each of the body's axes, of force times arm. */
    private final Vector3d force = new Vector3d();

    private final Vector3d torque = new Vector3d();
    private final Vector3d[] moments = {new Vector3d(), new Vector3d(), new Vector3d()};

    private final Linear applied = new Linear(Cradle.SIZE);
    private final Linear drag = new Linear(3);
    private final Matrix3d axes = new Matrix3d();
    private final Vector3d u = new Vector3d();
    private final Vector3d v = new Vector3d();
    private final Vector3d w = new Vector3d();

    Forces(FreeBody body, Dynamics dynamics) {
        this.body = body;
        loads = dynamics.loads();
        Vector3dc centre = dynamics.inertia().centre();
        points = loads.stream()
                .map(load -> load.at()
                        .map(at -> body.start.toFrame(at, new Vector3d()))
                        .orElse(new Vector3d(centre)))
                .toArray(Vector3d[]::new);
        @Nullable Drag air = dynamics.drag().orElse(null);
        aerodynamicCentre = air == null ? centre : air.centre().orElse(centre);
        resistance = air == null
                ? 0
                : air.coefficient() * air.area().orElse(dynamics.inertia().area() / 4) / 2;
    }

    /** In N, at the point of the body that is now at that place in the scene. */
    public void add(Vector3dc newtons, Vector3dc point) {
        force.add(newtons);
        body.now.turn.transformInverse(point.sub(body.centre, u));
        for (int axis = 0; axis < 3; axis++) moments[axis].fma(u.get(axis), newtons);
    }

    public void addTorque(Vector3dc newtonMetres) {
        torque.add(newtonMetres);
    }

    /** Ends the caller's. */
    public void clear() {
        force.zero();
        torque.zero();
        for (Vector3d moment : moments) moment.zero();
    }

    private boolean pushed() {
        double sum = force.lengthSquared() + torque.lengthSquared();
        for (Vector3d moment : moments) sum += moment.lengthSquared();
        return sum > 0 || points.length > 0;
    }

    private boolean dragged() {
        return resistance * body.clock.airDensity > 0;
    }

    /** Whether they can add energy. */
    boolean drive() {
        return pushed() || (dragged() && body.clock.wind.lengthSquared() > 0);
    }

    boolean any() {
        return pushed() || dragged();
    }

    /** The rate at which the air changes a small difference in speed, in 1/s. */
    double dragRate() {
        return 2 * resistance * body.clock.airDensity * body.first.velocity.distance(body.clock.wind) / body.mass;
    }

    void linearise(List<Term> terms) {
        if (pushed()) terms.add(applied());
        if (dragged()) terms.add(drag());
    }

    private Term applied() {
        u.set(force);
        v.set(torque);
        axes.set(body.now.turn);
        for (int axis = 0; axis < 3; axis++) v.add(axes.getColumn(axis, w).cross(moments[axis]));
        for (int i = 0; i < points.length; i++) {
            BodyLoad load = loads.get(i);
            double reached = load.reached(body.clock.end);
            u.fma(reached, load.force());
            body.now.toScene(points[i], w).sub(body.centre).cross(load.force());
            v.fma(reached, w.add(load.torque()));
        }
        body.joinTwist(applied.begin());
        for (int i = 0; i < 3; i++) {
            applied.load[i] = u.get(i);
            applied.load[3 + i] = v.get(i);
        }
        return applied;
    }

    private Term drag() {
        body.join(drag.begin(), body.now.toScene(aerodynamicCentre, w), 1);
        double speed = body.velocity(0, w, u).sub(body.clock.wind).length();
        double secant = resistance * body.clock.airDensity * speed;
        drag.force(u.mul(-secant, v));
        return speed > 0
                ? drag.stiffen(u.div(speed), 2 * secant / body.clock.implicit, secant / body.clock.implicit)
                : drag;
    }

    void keep(Ledger state) {
        state.vector("force", force);
        state.vector("torque", torque);
        for (int axis = 0; axis < 3; axis++) state.vector("moment" + axis, moments[axis]);
    }
}
