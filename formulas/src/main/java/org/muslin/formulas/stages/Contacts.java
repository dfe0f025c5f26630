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
import org.muslin.formulas.physics.Constraint;

/**
 * Contacts as the solver sees them: a {@link Constraint} on a weighted mean of up to three vertices. Nothing here knows
 * what is being touched.
 */
final class Contacts {
    static final Domain CONTACT = Domain.rows("contact");
    static final List<Link> CONTACT_VERTEX = three(CONTACT, "contactVertex");
    static final Column WEIGHTS = CONTACT.column("weights", 3);
    static final Column CONSTRAINT = CONTACT.column("constraint", Constraint.WIDTH);
    /** State: the friction force, the normal force and the excused overlap that the last step ended with. */
    static final Column GRIP = CONTACT.column("grip", 5);
    /** The rows behind the totals from {@link Total#DEPTH} on. */
    static final Column FIT = CONTACT.column("fit", 4);

    /** At the linearisation. */
    private static final Column FORCE = CONTACT.column("contactForce", 3);

    private static final Column HESSIAN = CONTACT.column("contactHessian", 6);
    private static final Column BASE_ENERGY = CONTACT.column("contactEnergy", 1);
    private static final Column REACTION = CONTACT.column("contactReaction", 3);

    /** A vertex's contacts. */
    private static final Domain TOUCH = Domain.entries("touch");

    private static final Link TOUCH_CONTACT = TOUCH.link("touchContact");
    private static final List<Link> TOUCH_VERTEX = three(TOUCH, "touchVertex");
    /** Which of the contact's vertices this one is: 0, 1 or 2. */
    private static final Column ROLE = TOUCH.column("role", 1);

    /** The grips of the list before a rebuild. */
    private static final Column OLD_GRIP = Domain.rows("oldContact").column("oldGrip", 5);

    private Contacts() {}

    static List<Kernel> kernels() {
        Constraint law = constraint();
        Vec3 point = point(OFFSET, WEIGHTS.own().values());
        Column.View old = OLD_GRIP.via(CONTACT.link("contactBefore"));
        return List.of(
                new Kernel("LineariseContacts", CONTACT)
                        .set(FORCE, law.force(point))
                        .set(HESSIAN, law.hessian(point))
                        .set(BASE_ENERGY, law.energy(point)),
                Gradients.cycleKernel("ReactContacts", CONTACT)
                        .set(
                                REACTION,
                                HESSIAN.sym()
                                        .mul(point(
                                                Gradients.GUESS, WEIGHTS.own().values()))),
                new Kernel("ReportContacts", CONTACT)
                        .set(
                                CONTACT.column("contactReport", 1),
                                law.energy(point).sub(BASE_ENERGY.real())),
                new Kernel("CommitContacts", CONTACT)
                        .set(GRIP.own(), law.friction(point), () -> List.of(law.normalForce(point), FIT.get(3))),
                new Kernel("SaveGrips", CONTACT).set(CONTACT.column("savedGrip", 5), GRIP.own()),
                new Kernel("RestoreGrips", CONTACT)
                        .set(
                                GRIP.own(),
                                Real.list(
                                        5,
                                        i -> old.get(i)
                                                .mul(CONTACT.column("known", 1).real()))));
    }

    static Constraint constraint() {
        return Constraint.of(CONSTRAINT.own().values());
    }

    /** A column of the vertices, at a point between the contact's three. */
    static Vec3 point(Column column, List<Real> weights) {
        return Vec3.blend(vectors(column, CONTACT_VERTEX), weights);
    }

    private static Real weight() {
        Column.View weights = WEIGHTS.via(TOUCH_CONTACT);
        Real role = ROLE.real();
        return role.above(1).select(weights.get(2), role.above(0).select(weights.get(1), weights.get(0)));
    }

    private static Constraint touched() {
        return Constraint.of(CONSTRAINT.via(TOUCH_CONTACT).values());
    }

    private static Vec3 touchPoint() {
        return Vec3.blend(
                vectors(OFFSET, TOUCH_VERTEX), WEIGHTS.via(TOUCH_CONTACT).values());
    }

    /** The force of a vertex's contacts on it now. */
    static Vec3 force() {
        return TOUCH.sum(touched().force(touchPoint()).mul(weight()));
    }

    /** Their stiffness against the vertex moving alone. */
    static Sym block() {
        return TOUCH.sum(touched().hessian(touchPoint()).mul(weight().square()));
    }

    static Vec3 linearForce() {
        return TOUCH.sum(FORCE.via(TOUCH_CONTACT).vec().mul(weight()));
    }

    /** Their stiffness against the vertex moving with its neighbours, which bounds the Hessian from above. */
    static Sym lumpedBlock() {
        return TOUCH.sum(HESSIAN.via(TOUCH_CONTACT).sym().mul(weight()));
    }

    static Vec3 reaction() {
        return TOUCH.sum(REACTION.via(TOUCH_CONTACT).vec().mul(weight()));
    }

    /** The vertex's share of the normal forces that the step ended with. */
    static Real pressure() {
        return TOUCH.sum(GRIP.via(TOUCH_CONTACT).get(3).mul(weight()));
    }
}
