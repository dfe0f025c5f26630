package org.muslin.rigid;

import java.util.List;
import java.util.Optional;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.muslin.convex.Hull;
import org.muslin.scene.Body;
import org.muslin.scene.Damping;
import org.muslin.scene.Dynamics;
import org.muslin.scene.Scene;
import org.muslin.scene.Shape;

/** A rigid body that forces move. Its first node is its centre of mass, and its second its turn. */
public final class FreeBody extends Unknown implements Ringing.Motion {
    /** The most that it turns in a step, in radians. */
    private static final double TURN = 0.2;

    /** The most of its speed that damping or the air takes in a step, and the shortest step worth that, in s. */
    private static final double SLOWING = 0.02;

    private static final double SHORTEST = 1e-3;

    /** In m/s. */
    private static final double STILL = 1e-3;

    /** In m: the least bounce that is worth resolving. */
    private static final double VISIBLE = 1e-6;

    public final Forces forces;

    final Ringing ringing = new Ringing(this);

    private final Dynamics dynamics;
    private final Damping damping;
    private final Hull hull;
    private final Pose origin = new Pose();
    private final Matrix3dc tensor;
    private final Vector3d startCentre = new Vector3d();
    private final Rolling rollingOnCloth = new Rolling();
    private final double clothRolling;

    /** The stiffness against turning that comes of being pulled at a point. */
    private final Linear steadying = new Linear(3);

    private boolean pulled;
    /** Whether nothing about it depends on which way it is turned. */
    private boolean round;

    @Nullable
    BodyListener listener;

    private boolean changedByListener;

    private final Matrix3d axes = new Matrix3d();
    private final Vector3d u = new Vector3d();
    private final Vector3d v = new Vector3d();
    private final Vector3d linear = new Vector3d();
    private final Vector3d angular = new Vector3d();

    static FreeBody of(Clock clock, Scene scene, Body body, int object) {
        Dynamics dynamics = body.dynamics().orElseThrow();
        Hull hull = Hull.of(body.shape());
        Matrix3d tensor = dynamics.inertia().tensor().scale(dynamics.mass(), new Matrix3d());
        Matrix3d inverse = tensor.invert(new Matrix3d());
        Node move = new Node(clock, 1, dynamics.mass(), dynamics.mass());
        Node turn = new Node(clock, hull.radius(0), 1 / (inverse.m00 + inverse.m11 + inverse.m22), 0);
        return new FreeBody(clock, scene, body, object, hull, tensor, move, turn);
    }

    private FreeBody(
            Clock clock, Scene scene, Body body, int object, Hull hull, Matrix3dc tensor, Node move, Node turn) {
        super(clock, body.name(), object, scene.contactOf(body), body.mass(), move, turn);
        this.hull = hull;
        this.tensor = tensor;
        dynamics = body.dynamics().orElseThrow();
        damping = dynamics.damping().orElse(scene.damping());
        body.pose(0, origin.place, origin.turn);
        start.set(origin);
        forces = new Forces(this, dynamics);
        round = body.shape() instanceof Shape.Sphere && scene.cloths().isEmpty();
        clothRolling = scene.cloths().stream()
                .mapToDouble(cloth -> cloth.contact().orElse(scene.contact()).rollingFriction())
                .reduce(contact.rollingFriction(), Math::max);
        reset();
    }

    void reset() {
        jump(origin.place, origin.turn);
        first.start(dynamics.velocity());
        second.start(dynamics.angularVelocity().mul(Math.PI / 180, u));
        forces.clear();
        ringing.reset();
        rollingOnCloth.forget();
    }

    /** Puts it somewhere else between steps, with the velocities that it has. */
    void jump(Vector3dc position, Quaterniondc orientation) {
        start.set(position, orientation).turn.normalize();
        start.toScene(dynamics.inertia().centre(), startCentre);
        first.travel.zero();
        second.travel.zero();
        place();
        second.velocity(second.velocity);
        cradle.forget();
    }

    /** Brings its pose, its inertia and its hull to the nodes' travel. */
    void place() {
        startCentre.add(first.travel, centre);
        now.turn(start.turn, second.travel);
        centre.sub(now.turn.transform(dynamics.inertia().centre(), u), now.place);
        second.inertia.set(axes.set(now.turn)).mul(tensor).mul(axes.transpose());
        hull.place(now.place, now.turn);
    }

    /** Call before the springs are linearised, and {@link #linearise} after. */
    void release() {
        steadying.force(u.zero());
        pulled = false;
    }

    void linearise(List<Term> terms) {
        forces.linearise(terms);
        if (pulled) {
            joinTurn(steadying.begin(), 1);
            terms.add(steadying);
        }
        double limit = clothRolling * cradle.rollingLoad;
        rollingOnCloth.linearise(terms, this, null, limit, Pair.HARDNESS * second.least);
    }

    void commit() {
        start.set(now);
        startCentre.set(centre);
        rollingOnCloth.commit();
        linear.set(first.velocity);
        angular.set(second.velocity);
        changedByListener = false;
        if (listener != null) listen(listener);
        slow(linear, damping.linear(), damping.linearThreshold(), Double.POSITIVE_INFINITY);
        slow(
                angular,
                damping.angular(),
                Math.toRadians(damping.angularThreshold()),
                Math.toRadians(damping.maxAngularSpeed()));
        if (!linear.equals(first.velocity)) first.velocity(linear);
        if (!angular.equals(second.velocity)) second.velocity(angular);
    }

    private void listen(BodyListener caller) {
        Vector3d degrees = angular.mul(180 / Math.PI, v);
        double x = degrees.x;
        double y = degrees.y;
        double z = degrees.z;
        caller.moved(clock.length(), linear, angular.set(degrees));
        if (!linear.isFinite() || !angular.isFinite()) {
            throw new IllegalStateException("The listener of body " + name + " gave a velocity that isn't finite.");
        }
        boolean turned = !angular.equals(x, y, z);
        changedByListener = turned || !linear.equals(first.velocity);
        if (turned) angular.mul(Math.PI / 180);
        else angular.set(second.velocity);
    }

    /** Decay stops at the threshold itself, so that where it ends doesn't depend on the step. */
    private void slow(Vector3d velocity, double rate, double threshold, double cap) {
        double speed = velocity.length();
        double slowed = speed > threshold ? Math.max(threshold, speed * StrictMath.exp(-rate * clock.length())) : speed;
        if (Math.min(slowed, cap) < speed) velocity.mul(Math.min(slowed, cap) / speed);
    }

    /** Whether anything from outside can add to its energy. */
    boolean driven() {
        return forces.drive() || changedByListener;
    }

    private double mostTurn() {
        return round && !forces.any() ? Double.POSITIVE_INFINITY : TURN;
    }

    /** The solved step's turn, as a share of the most. */
    double turned() {
        return second.travel.length() / mostTurn();
    }

    /** The longest step that follows its turning and its slowing, in s. */
    double longest() {
        double spin = second.velocity.length();
        double rate = forces.dragRate();
        if (first.velocity.length() > Math.max(STILL, damping.linearThreshold())) rate += damping.linear();
        if (spin > Math.max(STILL / second.scale, Math.toRadians(damping.angularThreshold()))) {
            rate = Math.max(rate, damping.angular());
        }
        return Math.min(mostTurn() / spin, Math.max(SHORTEST, SLOWING / rate));
    }

    /** Of its centre of mass, in m/s. */
    public Vector3dc velocity() {
        return first.velocity;
    }

    /** In rad/s. */
    public Vector3dc angularVelocity() {
        return second.velocity;
    }

    public void listen(Optional<BodyListener> each) {
        listener = each.orElse(null);
    }

    /** Takes the xyz of some points along from where they start the scene, to the step's start or the iterate. */
    public void carry(double[] xyz, int points, boolean toStart) {
        (toStart ? start : now).carry(origin, xyz, points, u);
    }

    /** The point that starts the scene at a place. */
    public Site site(Vector3dc place) {
        Vector3dc local = origin.toFrame(place, new Vector3d());
        return new Site() {
            private final Vector3d point = new Vector3d();

            @Override
            public Vector3d position(Vector3d result) {
                return now.toScene(local, result);
            }

            @Override
            public Vector3d start(Vector3d result) {
                return start.toScene(local, result);
            }

            @Override
            public Optional<Unknown> mover() {
                return Optional.of(FreeBody.this);
            }

            @Override
            Vector3d velocity(Vector3d result) {
                return FreeBody.this.velocity(0, position(point), result);
            }

            @Override
            void join(Term term, double weight) {
                FreeBody.this.join(term, position(point), weight);
            }

            @Override
            void pulled(Vector3dc force) {
                double outward = position(point).sub(centre).dot(force);
                if (outward <= 0) return;
                steadying.stiffen(point.normalize(), 0, outward);
                pulled = true;
            }
        };
    }

    /** Notes that something pulls on a point of it. */
    void attach() {
        round = false;
    }

    @Override
    public double speed() {
        return Math.sqrt(2 * (first.kinetic() + second.kinetic()) / mass);
    }

    @Override
    public double jolt() {
        return Math.sqrt(2 * (first.jolt() + second.jolt()) / mass);
    }

    @Override
    public double visible() {
        return VISIBLE;
    }

    @Override
    public boolean onCloth() {
        return cradle.touched();
    }

    @Override
    Ringing ringing() {
        return ringing;
    }

    @Override
    Hull hull() {
        return hull;
    }

    @Override
    void join(Term term, Vector3dc point, double weight) {
        term.addMove(first, weight);
        term.addCross(0, second, point.sub(centre, u), -weight);
    }

    @Override
    void joinTurn(Term term, double weight) {
        term.addMove(second, weight);
    }

    @Override
    void joinTwist(Term term) {
        term.addMove(0, first, 1);
        term.addMove(3, second, 1);
    }

    @Override
    Vector3d follow(Vector3dc point, Vector3dc move, Vector3dc turn, Vector3d result) {
        return turn.cross(point.sub(centre, u), result).add(move);
    }

    @Override
    Vector3d spin(Vector3d result) {
        return second.newVelocity(result);
    }

    @Override
    double sweepTurn() {
        return round ? 0 : second.move.length();
    }

    void keep(Ledger state) {
        start.keep(state, "body");
        state.vector("centre", startCentre);
        first.keep(state.in("move"));
        second.keep(state.in("turn"));
        forces.keep(state.in("applied"));
        if (state.restoring()) place();
        Ledger hints = state.hints();
        changedByListener = hints.number("changed", changedByListener ? 1 : 0) > 0;
        ringing.keep(hints);
        cradle.keep(hints);
        rollingOnCloth.keep(hints);
    }
}
