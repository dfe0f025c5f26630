package org.muslin.formulas.stages;

import static org.muslin.formulas.stages.Contacts.CONTACT;
import static org.muslin.formulas.stages.Contacts.CONTACT_VERTEX;
import static org.muslin.formulas.stages.Sheet.ANCHOR;
import static org.muslin.formulas.stages.Sheet.OFFSET;
import static org.muslin.formulas.stages.Solids.BODY;

import java.util.List;
import java.util.stream.Stream;
import org.muslin.formulas.algebra.Column;
import org.muslin.formulas.algebra.Domain;
import org.muslin.formulas.algebra.Kernel;
import org.muslin.formulas.algebra.Link;
import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Reals;
import org.muslin.formulas.algebra.Sym;
import org.muslin.formulas.algebra.Vec3;
import org.muslin.formulas.physics.Constraint;
import org.muslin.formulas.physics.Twist;

/**
 * Cloth against what can recoil. The host solves free bodies and strands directly, so here each is a 6 x 6 compliance.
 * Whatever load a guess of the cloth's puts on a body moves it, and its contacts then react to the relative move only.
 * That eliminates the bodies exactly, and conjugate gradients on the cloth alone solve for both.
 */
final class Recoil {
    /** A body's contacts in bundles, so that no row sums over thousands. */
    private static final Domain BUNDLE = Domain.rows("bundle");

    private static final Domain BUNDLED = Domain.entries("bundled");
    private static final Link BUNDLED_CONTACT = BUNDLED.link("bundledContact");
    private static final Domain OWNED = Domain.entries("owned");
    private static final Link OWNED_BUNDLE = OWNED.link("ownedBundle");

    /** The bodies whose loads move a body, itself included. */
    private static final Domain GIVE = Domain.entries("give");

    private static final Link CONTACT_MOVER = CONTACT.link("contactMover");

    /** In two floats. */
    private static final Column CENTRE = BODY.column("bodyCentre", 6);

    private static final Column BODY_LOAD = BODY.column("bodyLoad", 6);
    private static final Column BODY_TWIST = BODY.column("bodyTwist", 6);

    /** From the body's centre to the contact. */
    static final Column ARM = CONTACT.column("contactArm", 3);

    /** The load that a body's contacts have typically borne, and the most of that among the bodies near a vertex. */
    private static final Column BEARING = BODY.column("bodyBearing", 1);

    private static final Column BORNE = Sheet.VERTEX.column("borne", 1);

    private Recoil() {}

    static List<Kernel> kernels() {
        Column bundleLoad = BUNDLE.column("bundleLoad", 6);
        Column bundleSpring = BUNDLE.column("bundleSpring", 30);
        Constraint law = Contacts.constraint();
        Constraint shifted = new Constraint(
                law.normal(),
                law.slip().sub(recoil()),
                law.gap().sub(law.normal().dot(recoil())),
                law.stiffness(),
                law.hold(),
                law.limit());
        return List.of(
                new Kernel("BearOnVertices", Sheet.VERTEX).set(BORNE, borne()),
                new Kernel("AimContacts", CONTACT)
                        .set(ARM, arm())
                        .set(law.stiffness(), Contacts.stiffnessToBear(bearing())),
                new Kernel("MeasureBundles", BUNDLE).set(bundleSpring.own(), sum(BUNDLED, spring())),
                new Kernel("MeasureBodies", BODY)
                        .set(BODY.column("bodySpring", 30).own(), sum(OWNED, bundleSpring.via(OWNED_BUNDLE))),
                new Kernel("ShiftContacts", CONTACT)
                        .set(Contacts.CONSTRAINT, shifted)
                        .set(Contacts.FORCE, Contacts.FORCE.vec().add(hessian().mul(recoil()))),
                new Kernel("PushContacts", CONTACT)
                        .set(
                                Contacts.REACTION,
                                hessian().mul(Contacts.point(Gradients.CORRECTION, Contacts.weights()))),
                new Kernel("LoadBundles", BUNDLE).set(bundleLoad.own(), sum(BUNDLED, load(Contacts.REACTION, 1))),
                new Kernel("LoadBodies", BODY).set(BODY_LOAD.own(), sum(OWNED, bundleLoad.via(OWNED_BUNDLE))),
                new Kernel("WeighVertices", Sheet.VERTEX)
                        .set(
                                Sheet.VERTEX.column("outerForce", 4),
                                Sheet.outerForce(),
                                () -> List.of(Contacts.pressure())),
                keepMomentum(),
                yieldBodies(),
                Gradients.cycleKernel("YieldContacts", CONTACT)
                        .set(
                                Contacts.REACTION,
                                Contacts.REACTION.vec().sub(hessian().mul(recoil()))));
    }

    private static List<Real> sum(Domain entries, Reals term) {
        return term.values().stream().map(entries::sum).toList();
    }

    /**
     * The load that a contact must be ready for: a body's own, and those that carry the cloth under it. One that had to find
     * its stiffness anew would be soft as a ball rolled onto it and stiff as the ball left, and so would drive it.
     */
    private static Real bearing() {
        return BEARING.via(CONTACT_MOVER)
                .real()
                .mul(Contacts.SIDE.real().abs())
                .max(BORNE.via(Contacts.SOFTEST).real());
    }

    private static Real borne() {
        Column.View side = Contacts.SIDE.via(Contacts.TOUCH_CONTACT);
        Real bearing = BEARING.via(Contacts.TOUCH_CONTACT.then(CONTACT_MOVER)).real();
        return Contacts.TOUCH.largest(bearing.mul(side.get(0).abs().sub(side.get(1))));
    }

    private static Sym hessian() {
        return new Sym(Contacts.HESSIAN.own().range(0, 6));
    }

    /** The part of the contact's weighted sum that the body's twist takes away. */
    private static Vec3 recoil() {
        Twist twist = Twist.of(BODY_TWIST.via(CONTACT_MOVER).values());
        return twist.motionAt(ARM.vec()).linear().mul(Contacts.SIDE.real());
    }

    /** A point, given as an anchor and an offset, as seen from the body's centre. */
    static Vec3 fromCentre(Vec3 anchor, Vec3 offset) {
        Column.View centre = CENTRE.via(CONTACT_MOVER);
        return anchor.sub(centre.vec()).add(offset.sub(centre.vec(3)));
    }

    /** Both sides take the force at the cloth's point, which keeps angular momentum. */
    private static Vec3 arm() {
        return Vec3.blend(
                Vec3.list(
                        4,
                        k -> fromCentre(
                                ANCHOR.via(CONTACT_VERTEX.get(k)).vec(),
                                OFFSET.via(CONTACT_VERTEX.get(k)).vec())),
                Real.list(
                        4,
                        k -> Contacts.weights().get(k).mul(Contacts.SIDE.real()).positivePart()));
    }

    private static Twist load(Column forces, double sign) {
        Vec3 force = forces.via(BUNDLED_CONTACT)
                .vec()
                .mul(Contacts.SIDE.via(BUNDLED_CONTACT).real().mul(sign));
        return new Twist(force, Vec3.ZERO).loadFrom(ARM.via(BUNDLED_CONTACT).vec());
    }

    /** A contact's load on the body, its stiffness, and its normal force: times its arm, alone, and squared. */
    private static Reals spring() {
        Vec3 arm = ARM.via(BUNDLED_CONTACT).vec();
        Sym own = new Sym(Contacts.HESSIAN.via(BUNDLED_CONTACT).range(0, 6));
        Constraint law = Constraint.of(Contacts.CONSTRAINT.via(BUNDLED_CONTACT).values());
        Real pressing = law.tied()
                .select(Real.ZERO, Contacts.FORCE.via(BUNDLED_CONTACT).vec().dot(law.normal()));
        return () -> Stream.of(
                        load(Contacts.FORCE, -1).values(),
                        Twist.stiffnessFrom(Twist.stiffness(own, Sym.identity(Real.ZERO)), arm)
                                .values(),
                        List.of(pressing.mul(arm.length()), pressing, pressing.square()))
                .flatMap(List::stream)
                .toList();
    }

    /** With nothing else to push on, the outer forces on the cloth must add up to its load on the movers. */
    private static Kernel keepMomentum() {
        // That load, and the cloth's mass.
        Column movers = Domain.UNIFORM.column("onMovers", 4);
        Vec3 unbalanced = new Vec3(Total.OUTER_X.real(), Total.OUTER_Y.real(), Total.OUTER_Z.real()).sub(movers.vec());
        Vec3 shift = Total.PRESSURE
                .real()
                .above(0)
                .select(Vec3.ZERO, unbalanced.mul(Setting.IMPLICIT_STEP.real().div(movers.get(3))));
        Kernel kernel = new Kernel("KeepMomentum", Sheet.VERTEX);
        for (String state : List.of("velocity", "velocityChange")) {
            Column column = Sheet.VERTEX.column(state, 3);
            kernel.set(column, column.vec().add(shift));
        }
        return kernel;
    }

    private static Kernel yieldBodies() {
        Column.View compliance = GIVE.column("bodyCompliance", 36).own();
        List<Real> load = BODY_LOAD.via(GIVE.link("giveLoaded")).values();
        return Gradients.cycleKernel("YieldBodies", BODY)
                .set(BODY_TWIST.own(), Real.list(6, i -> GIVE.sum(Real.dot(compliance.range(6 * i, 6), load))));
    }
}
