package org.muslin.formulas.stages;

import static org.muslin.formulas.stages.Sheet.*;

import java.util.List;
import org.muslin.formulas.algebra.Column;
import org.muslin.formulas.algebra.Domain;
import org.muslin.formulas.algebra.Kernel;
import org.muslin.formulas.algebra.Link;
import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Sym;
import org.muslin.formulas.algebra.Vec3;
import org.muslin.formulas.physics.ShellElement;
import org.muslin.formulas.physics.TwoFloat;

/** BDF2: the kernels that pose a step from the state, and those that make its answer the new state. */
final class Integration {
    /** The state. Only the commit writes it, so a failed step can be posed again. */
    private static final Column POSITION = VERTEX.column("position", 6);

    private static final Column VELOCITY = VERTEX.column("velocity", 3);
    /** Over the last step: the change of velocity, the distance over the time, and the force over the mass. */
    private static final Column VELOCITY_CHANGE = VERTEX.column("velocityChange", 3);

    private static final Column MEAN_VELOCITY = VERTEX.column("meanVelocity", 3);
    static final Column ACCELERATION = VERTEX.column("acceleration", 3);
    /** For how many steps the vertex has been pressed against something. */
    private static final Column PRESSED = VERTEX.column("pressed", 1);
    /** Each director, and its change over the last step. */
    private static final Column LAST_DIRECTOR = EDGE.column("lastDirector", 6);
    /** Each triangle's three stretches and three bends, at the last step and at the present iterate. */
    static final Column STRAIN = TRIANGLE.column("strain", 6);

    static final Column NEXT_STRAIN = TRIANGLE.column("nextStrain", 6);

    /** The sides' squared lengths at rest: three high floats, then three low. */
    private static final Column REST_SQUARES = TRIANGLE.column("restSquares", 6);
    /** The rate at which velocity decays, in 1/s. */
    private static final Column DECAY = VERTEX.column("decay", 1);

    /** What the host prescribes for the step's end. Row 0 is for all that it leaves alone. */
    private static final Column PIN_POSITION = Domain.rows("pin").column("pinPosition", 6);

    private static final Column CLAMP_DIRECTOR = Domain.rows("clamp").column("clampDirector", 3);
    /** A force, a pressure, and one while the vertex is weightless. */
    private static final Column APPLIED = Domain.rows("loaded").column("applied", 5);

    private static final Link VERTEX_PIN = VERTEX.link("vertexPin");
    private static final Link VERTEX_LOADED = VERTEX.link("vertexLoaded");
    private static final Link EDGE_CLAMP = EDGE.link("edgeClamp");

    /** BDF2 remembers two steps, and would turn an impact in either into a rebound faster than the arrival. */
    private static final double IMPACT_STEPS = 2;

    /** Both sides' skin friction as a share of broadside drag: a laminar plate's, at a Reynolds number of 50,000. */
    private static final double SKIN_FRICTION = 0.01;

    private Integration() {}

    static List<Kernel> kernels() {
        return List.of(
                predictVertices(),
                predictEdges(),
                poseTriangles(),
                poseVertices(false),
                poseVertices(true),
                commitVertices(),
                commitEdges(),
                new Kernel("CommitTriangles", TRIANGLE).set(STRAIN, NEXT_STRAIN.own()));
    }

    private static Real implicitStep() {
        return Setting.IMPLICIT_STEP.real();
    }

    /** The travel that BDF2 carries over from the last step. */
    private static Vec3 carried() {
        return MEAN_VELOCITY.vec().mul(Setting.HISTORY.real().mul(Setting.LAST_STEP.real()));
    }

    /** The velocity that the step would end with under no force. */
    private static Vec3 coasting() {
        return VELOCITY_CHANGE.vec().fma(Setting.HISTORY.real(), VELOCITY.vec());
    }

    static Vec3 travel() {
        return OFFSET.vec().sub(START.vec());
    }

    private static Vec3 meanVelocity() {
        return travel().mul(Setting.RATE.real());
    }

    /** The velocity without BDF2's extrapolation, unless that would add energy. */
    static Vec3 restartedVelocity() {
        return meanVelocity().square().below(newVelocity().square()).select(meanVelocity(), newVelocity());
    }

    /** Whether the step changed the vertex's acceleration too abruptly for BDF2 to extrapolate. */
    static Real.Condition jolted() {
        Real speed = VELOCITY.vec().square().max(newVelocity().square());
        Real jolt = newAcceleration()
                .sub(ACCELERATION.vec())
                .mul(Setting.STEP.real())
                .square();
        return speed.mul(Setting.JOLT.real().square()).below(jolt);
    }

    static Vec3 newVelocity() {
        Vec3 integrated = travel().sub(carried()).mul(implicitStep().inverse());
        return FREE.real().above(0).select(integrated, meanVelocity());
    }

    static Vec3 newAcceleration() {
        return newVelocity().sub(coasting()).mul(implicitStep().inverse());
    }

    /** A guess that extrapolated each vertex's acceleration too would amplify whatever error a step leaves. */
    private static Kernel predictVertices() {
        Vec3 gravity = Setting.GRAVITY_X.vec();
        Real realised = ACCELERATION.vec().dot(gravity).mul(gravity.square().inverse());
        Real fall = realised.positivePart().min(Real.ONE).fma(Setting.ADAPTIVE_FALL.real(), Setting.FALL.real());
        Real coast = Setting.STEP.real().div(DECAY.real().fma(Setting.STEP.real(), Real.ONE));
        Vec3 guess = gravity.fma(fall, MEAN_VELOCITY.vec().mul(coast));

        Vec3 high = POSITION.vec();
        Vec3 low = POSITION.own().vec(3);
        Column.View pin = PIN_POSITION.via(VERTEX_PIN);
        Real.Condition free = FREE.real().above(0);
        Vec3 anchor = free.select(high.add(low.add(guess)), pin.vec());
        return new Kernel("PredictVertices", VERTEX)
                .set(ANCHOR, anchor)
                .set(OFFSET, free.select(TwoFloat.error(high, low.add(guess)), pin.vec(3)))
                .set(START, high.sub(anchor).add(low));
    }

    private static Kernel predictEdges() {
        Real ahead = Setting.STEP
                .real()
                .mul(Setting.LAST_STEP.real().max(Real.of(1e-12)).inverse());
        Vec3 guess = LAST_DIRECTOR.own().vec(3).fma(ahead, LAST_DIRECTOR.vec());
        Vec3 director = EDGE_FREE
                .real()
                .above(0)
                .select(guess, CLAMP_DIRECTOR.via(EDGE_CLAMP).vec());
        return new Kernel("PredictEdges", EDGE)
                .set(
                        EDGE_SPAN,
                        ANCHOR.via(EDGE_TO).vec().sub(ANCHOR.via(EDGE_FROM).vec()))
                .set(
                        DIRECTOR,
                        director.across(between(EDGE_FROM, EDGE_TO).unit()).unit());
    }

    private static Kernel poseTriangles() {
        Kernel kernel = new Kernel("PoseTriangles", TRIANGLE);
        List<Vec3> anchors = vectors(ANCHOR, TRIANGLE_VERTEX);
        Real memory = rest(REST.own()).memory(Setting.RATE.real());
        for (int k = 0; k < 3; k++) {
            Vec3 from = anchors.get((k + 1) % 3);
            Vec3 to = anchors.get((k + 2) % 3);
            Real stretch = new TwoFloat(REST_SQUARES.get(k), REST_SQUARES.get(3 + k)).stretch(from, to);
            List<Real> shifted = List.of(
                    stretch.sub(STRAIN.get(k).mul(memory)), STRAIN.get(3 + k).mul(memory));
            kernel.set(SIDES.part(k), to.sub(from), () -> shifted);
        }
        return kernel;
    }

    /**
     * Air pushes along a normal with {@code DRAG area |v| v.n (4 + pi) / (4 + pi sin a)} at an angle of attack a:
     * Rayleigh's law for a plate, whose lift is linear in a small angle. It is implicit in {@code v.n}, to stay stable.
     */
    private static Kernel poseVertices(boolean lean) {
        Kernel kernel = new Kernel(lean ? "PoseLeanVertices" : "PoseVertices", VERTEX);
        List<Vec3> spans = vectors(SIDES, CORNER_PART);
        for (int k = 0; k < 3 && !lean; k++) kernel.set(CORNER_SIDES.part(k), SIDES.via(CORNER_PART.get(k)));
        Vec3 area = spans.get(1).cross(spans.get(2)).mul(1.0 / 6);
        Vec3 airspeed = newVelocity().sub(Setting.WIND_X.vec());
        Real spread = area.length()
                .mul(airspeed.length())
                .fma(Real.of(4), airspeed.dot(area).abs().mul(Math.PI));
        Sym broadside = Sym.identity(Real.ZERO)
                .addOuter(area, airspeed.square().mul(4 + Math.PI).mul(spread.inverse()));
        Real skin = CORNER.sum(area.length()).mul(airspeed.length()).mul(SKIN_FRICTION);
        Sym drag = CORNER.sum(broadside).add(Sym.identity(skin)).mul(Setting.DRAG.real());

        Real mass = MASS.real();
        Real rate = implicitStep().inverse();
        Sym resistance = drag.add(Sym.identity(mass.mul(rate.add(DECAY.real()))));
        Column.View applied = APPLIED.via(VERTEX_LOADED);
        Vec3 load = coasting()
                .fma(rate, Setting.GRAVITY_X.vec().mul(Real.ONE.sub(applied.get(4))))
                .fma(mass, CORNER.sum(area).fma(applied.get(3), applied.vec()))
                .add(drag.mul(Setting.WIND_X.vec()))
                .add(resistance.mul(START.vec().add(carried()).mul(rate)));
        return kernel.set(INERTIA, resistance.mul(rate))
                .set(LOAD, load)
                .set(
                        CELL,
                        CORNER.largest(spans.get(1).square().max(spans.get(2).square()))
                                .sqrt());
    }

    private static Kernel commitVertices() {
        Real pressed = Contacts.pressure().above(0).select(PRESSED.real().add(1).min(Real.of(9)), Real.ZERO);
        Real.Condition impact =
                pressed.mul(Real.of(IMPACT_STEPS + 1).sub(pressed)).above(0);

        return new Kernel("CommitVertices", VERTEX)
                .set(POSITION, ANCHOR.vec().add(OFFSET.vec()), TwoFloat.error(ANCHOR.vec(), OFFSET.vec()))
                .set(VELOCITY, impact.select(restartedVelocity(), newVelocity()))
                .set(VELOCITY_CHANGE, impact.select(Vec3.ZERO, newVelocity().sub(VELOCITY.vec())))
                .set(ACCELERATION, newAcceleration())
                .set(MEAN_VELOCITY, meanVelocity())
                .set(PRESSED, pressed);
    }

    private static Kernel commitEdges() {
        return new Kernel("CommitEdges", EDGE)
                .set(LAST_DIRECTOR, DIRECTOR.vec(), DIRECTOR.vec().sub(LAST_DIRECTOR.vec()));
    }

    /** The stretches and bends without damping's shift. */
    static List<Real> strain(ShellElement element) {
        Real memory = element.rest().memory(Setting.RATE.real());
        return Real.list(6, i -> STRAIN.get(i).fma(memory, (i < 3 ? element.stretches() : element.bends()).get(i % 3)));
    }
}
