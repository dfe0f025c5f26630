package org.muslin.check;

import static org.muslin.input.Words.number;
import static org.muslin.input.Words.quote;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Matrix3dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.muslin.check.Finding.Kind;
import org.muslin.convex.Distance;
import org.muslin.convex.Hull;
import org.muslin.input.Words;
import org.muslin.rigid.Pace;
import org.muslin.scene.Attachment;
import org.muslin.scene.Body;
import org.muslin.scene.Contact;
import org.muslin.scene.ContactLaw;
import org.muslin.scene.Dynamics;
import org.muslin.scene.Scene;
import org.muslin.scene.Solver;
import org.muslin.scene.Spring;
import org.muslin.scene.Strand;

/** What follows from a scene's free bodies, soft contacts, springs and strands, and what is doubtful in them. */
final class Mechanics {
    /** A fixed step shows a bounce only if a period has this many. */
    private static final int STEPS_A_PERIOD = 10;

    /** In s: steps shorter than these make a scene slow, without cloth and with it. */
    private static final double SLOW = 2e-5;

    private static final double SLOW_WITH_CLOTH = 2e-4;

    /** An overlap under this share of the thinner body is a rounded position. */
    private static final double HARMLESS = 0.01;

    private final Scene scene;
    private final List<Finding> findings;

    private Mechanics(Scene scene, List<Finding> findings) {
        this.scene = scene;
        this.findings = findings;
    }

    static boolean any(Scene scene) {
        return !scene.strands().isEmpty() || scene.bodies().stream().anyMatch(Body::free);
    }

    static void check(Scene scene, List<Finding> findings) {
        Mechanics mechanics = new Mechanics(scene, findings);
        for (Body body : scene.bodies()) body.dynamics().ifPresent(dynamics -> mechanics.describe(body, dynamics));
        mechanics.overlaps();
        for (int s = 0; s < scene.springs().size(); s++)
            mechanics.describe(scene.springs().get(s), s);
        scene.strands().forEach(mechanics::describe);
        mechanics.idleKeys();
    }

    private void add(Kind kind, String object, String message) {
        findings.add(new Finding(kind, object, message));
    }

    private void describe(Body body, Dynamics dynamics) {
        String subject = "Body " + quote(body.name());
        Matrix3dc tensor = dynamics.inertia().tensor();
        Vector3d moments = new Vector3d(tensor.m00(), tensor.m11(), tensor.m22()).mul(body.mass());
        add(
                Kind.DERIVED,
                body.name(),
                subject + " is a free " + (dynamics.inertia().volume() > 0 ? "solid" : "shell")
                        + " of " + number(body.mass()) + " kg, with its centre of mass at "
                        + Words.vector(body.startCentre())
                        + " and moments of inertia of " + Words.vector(moments) + " kg m2 about its own axes.");
        if (dynamics.drag().isPresent() && scene.air().density() == 0) {
            add(
                    Kind.WARNING,
                    body.name(),
                    subject + " has drag, but the scene is in a vacuum. Add air: {density: 1.2}.");
        }
        Map<ContactLaw, List<Body>> others = new LinkedHashMap<>();
        for (Body other : scene.bodies()) {
            if (other.name().equals(body.name())) continue;
            ContactLaw law = ContactLaw.between(scene, body, other);
            if (law.soft())
                others.computeIfAbsent(law, key -> new ArrayList<>()).add(other);
        }
        others.forEach((law, bodies) -> {
            String against = subject + " against " + quote(bodies.get(0).name())
                    + (bodies.size() > 1 ? " and " + (bodies.size() - 1) + " more" : "");
            double depth = body.mass() * scene.gravity().length() / law.stiffness();
            oscillator(
                    body.name(),
                    against,
                    law.stiffness(),
                    law.damping(),
                    law.mass(),
                    ", and rests " + Words.length(depth) + " deep");
            if (depth > Math.sqrt(dynamics.inertia().area() / 6)) {
                add(
                        Kind.WARNING,
                        body.name(),
                        against
                                + " rests deeper than its own size. Make the contact stiffer; max_penetration is in m.");
            }
        });
    }

    private void describe(Spring spring, int index) {
        Attachment from = Attachment.of(scene, spring.from());
        Attachment to = Attachment.of(scene, spring.to());
        double mass = from.reducedMass(to);
        // Seams and the like can have thousands.
        if (from.kind() == Attachment.Kind.CLOTH && to.kind() == Attachment.Kind.CLOTH) return;
        String object = spring.from().object().or(spring.to()::object).orElseThrow();
        String length = Words.length(spring.length().orElse(from.start().distance(to.start())));
        oscillator(
                object,
                "Spring " + (index + 1) + ", on " + quote(object) + ",",
                spring.stiffness(),
                spring.dampingFor(mass),
                mass,
                ", and is " + length + " long at rest");
    }

    private void describe(Strand strand) {
        double mass = strand.stiffness() / Math.pow(strand.frequency(), 2);
        double damping = strand.damping();
        add(
                Kind.DERIVED,
                strand.name(),
                law("Strand " + quote(strand.name()), strand.stiffness(), damping, mass) + ", a length of "
                        + Words.length(strand.length()) + " and a mass of " + number(strand.mass()) + " kg.");
    }

    private static String law(String subject, double stiffness, double damping, double mass) {
        return subject + " has a stiffness of " + number(stiffness) + " N/m, a damping of " + number(damping) + " N s/m"
                + (stiffness == 0
                        ? ""
                        : " (ratio " + number(damping / (2 * Math.sqrt(stiffness * mass))) + "), a period of "
                                + number(2 * Math.PI * Math.sqrt(mass / stiffness)) + " s");
    }

    private void oscillator(String object, String subject, double stiffness, double damping, double mass, String more) {
        add(Kind.DERIVED, object, law(subject, stiffness, damping, mass) + more + ".");
        double frequency = Math.sqrt(stiffness / mass);
        double step = Pace.resolving(frequency, damping / mass);
        if (scene.solver() instanceof Solver.FixedCount fixed) {
            double longest = 2 * Math.PI / frequency / STEPS_A_PERIOD;
            if (fixed.step() <= longest) return;
            add(
                    Kind.WARNING,
                    object,
                    subject + " can't show its bounce in a fixed step of " + number(fixed.step())
                            + " s. Make the step under " + number(longest) + " s, or leave it to the engine.");
        } else if (step < (scene.cloths().isEmpty() ? SLOW : SLOW_WITH_CLOTH)) {
            add(
                    Kind.WARNING,
                    object,
                    subject + " will be slow: it needs steps of " + number(step) + " s while it moves. Lower its "
                            + (damping / mass > 2 * frequency
                                    ? "damping."
                                    : "stiffness, or for hard contact leave that and its damping out."));
        }
    }

    private void overlaps() {
        List<Body> bodies = scene.bodies();
        if (bodies.stream().noneMatch(Body::free)) return;
        List<Hull> hulls = bodies.stream().map(Mechanics::hull).toList();
        Distance distance = new Distance();
        for (int a = 0; a < bodies.size(); a++) {
            for (int b = 0; b < bodies.size() && bodies.get(a).free(); b++) {
                Body other = bodies.get(b);
                if (other.free() && b >= a) continue;
                double least = HARMLESS
                        * Math.min(hulls.get(a).thickness(), hulls.get(b).thickness());
                if (!distance.overlap(hulls.get(a), hulls.get(b), least)) continue;
                if (ContactLaw.between(scene, bodies.get(a), other).soft()) continue;
                add(
                        Kind.WARNING,
                        bodies.get(a).name(),
                        "Body " + quote(bodies.get(a).name()) + " starts partly inside " + quote(other.name())
                                + ", and is eased out. A position is a shape's centre, so raise it by half its height.");
            }
        }
    }

    private static Hull hull(Body body) {
        Vector3d place = new Vector3d();
        Quaterniond orientation = new Quaterniond();
        body.pose(0, place, orientation);
        Hull hull = Hull.of(body.shape());
        hull.place(place, orientation);
        return hull;
    }

    private void idleKeys() {
        boolean tuned = Stream.of(
                        Stream.of(scene.contact()),
                        scene.bodies().stream().flatMap(body -> body.contact().stream()),
                        scene.cloths().stream().flatMap(cloth -> cloth.contact().stream()))
                .flatMap(contacts -> contacts)
                .anyMatch((Contact contact) -> contact.soft() || contact.damped());
        if (tuned && !scene.cloths().isEmpty()) {
            boolean used = scene.bodies().size() > 1 && scene.bodies().stream().anyMatch(Body::free);
            add(
                    used ? Kind.DERIVED : Kind.WARNING,
                    "",
                    "Contact with cloth stays hard, and sinks under half the cloth's thickness. A contact's"
                            + " depth, stiffness and damping act between a free body and another body.");
        }
        if (any(scene)
                && !scene.cloths().isEmpty()
                && scene.solver() instanceof Solver.FixedCount fixed
                && fixed.chebyshev() > 0) {
            add(Kind.WARNING, "", "chebyshev is not used in a scene with free bodies or strands. Remove it.");
        }
    }
}
