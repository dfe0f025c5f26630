package org.muslin.validation;

import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.BodyObject;
import org.muslin.Simulation;
import org.muslin.input.Words;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Air;
import org.muslin.scene.Body;
import org.muslin.scene.Contact;
import org.muslin.scene.Damping;
import org.muslin.scene.Drag;
import org.muslin.scene.Scene;
import org.muslin.scene.Solver;

/** What slows and turns a free body: the air, rolling friction, damping, and its own inertia. */
final class Flights {
    private static final double RADIUS = 0.05;

    private Flights() {}

    static List<Case> cases() {
        return List.of(
                new Case("flight/terminal-speed", true, Flights::terminalSpeed),
                new Case("flight/weathercock", true, Flights::weathercock),
                new Case("flight/damping", true, Flights::damping),
                new Case("flight/precession", true, Flights::precession),
                new Case("rolling/stops", true, Flights::stops),
                new Case("rolling/slope", true, Flights::slope));
    }

    private static Body ball() {
        return Body.sphere("ball", RADIUS).mass(0.02);
    }

    private static void terminalSpeed(Bench bench) {
        double resistance = Air.STILL.density() * 0.47 * Math.PI * RADIUS * RADIUS / 2;
        double terminal = Math.sqrt(ball().mass() * Bench.GRAVITY / resistance);
        bench.run(Scene.empty().air(Air.STILL).add(ball().drag(Drag.of(0.47))), simulation -> {
            simulation.advance(1);
            bench.report(Reading.of(
                            "speed at 1 s", -simulation.body("ball").velocity().z(), "m/s")
                    .withinPercent(1, terminal * Math.tanh(Bench.GRAVITY / terminal)));
            simulation.advance(5);
            bench.report(Reading.of(
                            "terminal speed",
                            -simulation.body("ball").velocity().z(),
                            "m/s")
                    .withinPercent(1, terminal));
        });
    }

    /** A dart is let go level, with its aerodynamic centre along its own z. It ends with that behind it, so upward. */
    private static void weathercock(Bench bench) {
        Body dart = Body.capsule("dart", 0.01, 0.2)
                .mass(0.02)
                .rotation(0, 90, 0)
                .drag(Drag.of(1).area(0.01).centre(0, 0, 0.08));
        bench.run(Scene.empty().air(Air.STILL.wind(3, 0, 0)).add(dart), simulation -> {
            simulation.advance(6);
            Vector3dc tail = simulation.body("dart").orientation().transform(new Vector3d(0, 0, 1));
            Vector3dc wind = new Vector3d(3, 0, 0).sub(simulation.body("dart").velocity());
            bench.report(Reading.of("angle from tail to wind", Math.toDegrees(tail.angle(wind)), "degrees")
                    .under(1));
        });
    }

    private static void damping(Bench bench) {
        Scene scene = Scene.empty()
                .gravity(0, 0, 0)
                .damping(new Damping(2).angular(3))
                .add(ball().velocity(1, 0, 0).angularVelocity(0, 0, 360));
        for (double step : new double[] {0, 1.0 / 60, 1e-3}) {
            String steps = step == 0 ? ", the engine's steps" : ", steps of " + Words.number(step) + " s";
            bench.run(step == 0 ? scene : scene.solver(Solver.fixedCount(1, step)), simulation -> {
                simulation.advance(1);
                BodyObject ball = simulation.body("ball");
                bench.report(
                        Reading.of("speed" + steps, ball.velocity().x(), "m/s").withinPercent(0.01, Math.exp(-2)));
                bench.report(Reading.of("spin" + steps, ball.angularVelocity().z(), "degrees/s")
                        .withinPercent(0.01, 360 * Math.exp(-3)));
            });
        }
    }

    /** With no torque, a symmetric top's axis goes round its angular momentum L at the rate L / I across. */
    private static void precession(Bench bench) {
        double across = RADIUS * RADIUS / 4 + 0.02 * 0.02 / 12;
        Vector3dc momentum = new Vector3d(2 * across, 0, 3 * RADIUS * RADIUS / 2);
        Body top = Body.cylinder("top", RADIUS, 0.02).mass(1).angularVelocity(Math.toDegrees(2), 0, Math.toDegrees(3));
        bench.run(Scene.empty().gravity(0, 0, 0).add(top), simulation -> {
            simulation.advance(1);
            Vector3dc expected = new Quaterniond()
                    .fromAxisAngleRad(momentum, momentum.length() / across)
                    .transform(new Vector3d(0, 0, 1));
            Vector3dc axis = simulation.body("top").orientation().transform(new Vector3d(0, 0, 1));
            bench.report(Reading.of("error of the axis after 1 s", Math.toDegrees(axis.angle(expected)), "degrees")
                    .under(1));
        });
    }

    /** A rolling ball slows at 5 / 7 of its rolling friction times g. The same ball in flight keeps its spin. */
    private static void stops(Bench bench) {
        double spin = Math.toDegrees(1 / RADIUS);
        Body rolling = ball().velocity(1, 0, 0).angularVelocity(0, spin, 0);
        Scene floor =
                Scene.empty().contact(Contact.DEFAULT.rollingFriction(0.05)).add(Body.plane("floor"));
        bench.run(floor.add(rolling.position(0, 0, RADIUS)), simulation -> {
            simulation.advance(4);
            BodyObject ball = simulation.body("ball");
            bench.report(Reading.of("distance to the stop", ball.centroid().x(), "m")
                    .withinPercent(1, 7 / (10 * 0.05 * Bench.GRAVITY)));
            bench.report(Reading.of("speed", 1000 * ball.maxSpeed(), "mm/s").under(0.01));
        });
        bench.run(floor.add(rolling.position(0, 0, RADIUS + 1.3)), simulation -> {
            simulation.advance(0.5);
            bench.report(Reading.of(
                            "spin just before it lands",
                            simulation.body("ball").angularVelocity().y(),
                            "degrees/s")
                    .withinPercent(0.001, spin));
        });
    }

    /** What rolls has the acceleration g sin a / (1 + I / m r^2), and what slides g (sin a - mu cos a). */
    private static void slope(Bench bench) {
        double angle = Math.toRadians(25);
        double along = Bench.GRAVITY * Math.sin(angle);
        double into = Bench.GRAVITY * Math.cos(angle);
        Scene scene = Scene.empty()
                .gravity(along, 0, -into)
                .add(Body.mesh("slope", Mesh.grid(5, 2, 21, 9)))
                .add(ball().position(0, -0.5, RADIUS))
                .add(Body.cylinder("drum", RADIUS, 0.1)
                        .mass(1)
                        .rotation(90, 0, 0)
                        .position(0, 0, RADIUS))
                .add(Body.box("block", 0.1, 0.1, 0.04).mass(1).position(0, 0.5, 0.02))
                .add(Body.box("rough", 0.1, 0.1, 0.04)
                        .mass(1)
                        .position(-1, 0.5, 0.02)
                        .contact(new Contact(0.6)));
        bench.run(scene, simulation -> {
            simulation.advance(1);
            bench.report(speed(simulation, "ball").withinPercent(1, along * 5 / 7));
            bench.report(speed(simulation, "drum").withinPercent(1, along * 2 / 3));
            bench.report(speed(simulation, "block").withinPercent(1, along - 0.4 * into));
            bench.report(speed(simulation, "rough").within(1e-6, 0));
        });
    }

    private static Reading speed(Simulation simulation, String body) {
        return Reading.of(
                body + "'s speed at 1 s", simulation.body(body).velocity().x(), "m/s");
    }
}
