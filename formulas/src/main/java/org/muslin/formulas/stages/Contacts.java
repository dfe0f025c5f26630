package org.muslin.formulas.stages;

import static org.muslin.formulas.stages.Sheet.*;

import java.util.List;
import java.util.stream.IntStream;
import org.muslin.formulas.algebra.Column;
import org.muslin.formulas.algebra.Domain;
import org.muslin.formulas.algebra.Kernel;
import org.muslin.formulas.algebra.Link;
import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Reals;
import org.muslin.formulas.algebra.Sym;
import org.muslin.formulas.algebra.Vec3;
import org.muslin.formulas.physics.Constraint;

/**
 * Contacts as the solver sees them: a {@link Constraint} on a weighted sum of four vertices. Nothing here knows what is
 * being touched.
 */
final class Contacts {
    static final Domain CONTACT = Domain.rows("contact");
    static final List<Link> CONTACT_VERTEX = IntStream.range(0, 4)
            .mapToObj(k -> CONTACT.link("contactVertex" + k))
            .toList();
    /** The vertex of cloth whose stiffness the contact takes. */
    static final Link SOFTEST = CONTACT.link("contactSoftest");
    /** One for each vertex that can move, else zero. */
    private static final Column MOBILE = CONTACT.column("mobile", 4);

    /** The distance at which the surfaces touch, and one if a pair that starts closer should ease apart to it. */
    static final Column THICKNESS = CONTACT.column("thickness", 2);

    private static final Column FRICTION = CONTACT.column("friction", 1);
    /** A contact stiffens no further, in N/m: cloth between two bodies that close has to give way. */
    private static final Column STIFFEST = CONTACT.column("stiffest", 1);
    /** Half the cloth's thickness, in m, and the vertex's bending stiffness, in N/m. */
    static final Column SURFACE = VERTEX.column("surface", 2);

    /**
     * For a contact with a free body or a strand, the sign of the weights on the cloth's side; else zero. Then one for a
     * tie.
     */
    static final Column SIDE = CONTACT.column("contactSide", 2);

    private static final Column WEIGHTS = new Column("weights", CONTACT, 1, 4);
    static final Column CONSTRAINT = CONTACT.column("constraint", Constraint.WIDTH);
    /** State: the friction force, the normal force and the excused overlap that the last step ended with. */
    static final Column GRIP = CONTACT.column("grip", 5);
    /** The rows behind the totals from {@link Total#DEPTH} on. */
    static final Column FIT = CONTACT.column("fit", 5);
    /** One once the contact has a constraint for this step. */
    static final Column POSED = CONTACT.column("posed", 1);

    static final Column FORCE = CONTACT.column("contactForce", 3);
    /** The Hessian, and the sum of the magnitudes of the weights that can move. */
    static final Column HESSIAN = CONTACT.column("contactHessian", 7);

    private static final Column BASE_ENERGY = CONTACT.column("contactEnergy", 1);
    static final Column REACTION = CONTACT.column("contactReaction", 3);

    /** A vertex's contacts. */
    static final Domain TOUCH = Domain.entries("touch");

    static final Link TOUCH_CONTACT = TOUCH.link("touchContact");
    private static final Link TOUCH_WEIGHT = TOUCH.link("touchWeight");
    private static final Column SHARE = TOUCH.column("touchShare", 1);

    /** Its stiffness across the normal while it sticks, as a share of that along the normal. */
    private static final double HOLD = 0.25;
    /** The depth, in skins, at which a contact is made to carry its load. */
    private static final double WORKING_DEPTH = 0.2;
    /** A contact that sinks less than this, in skins, is stiffer than it need be. */
    private static final double SLACK_DEPTH = 0.08;
    /** The most that a contact stiffens at once, since an unconverged force can be far too large. */
    private static final double STIFFENING = 16;
    /** The rate, in 1/s, at which an overlap that the scene starts with is cleared, so that it causes no jump. */
    static final double RECOVERY = 10;

    /** A sweep does not move a vertex toward anything that is within this share of its thickness. */
    private static final double SWEEP_BAND = 0.1;

    /** The least skin, in cells, for foil thinner than the mesh can resolve. */
    private static final double LEAST_SKIN = 5e-4;

    /** The depth, in skins, at which a free body is carried. The deeper a ball sinks, the more edges are bumps to it. */
    private static final double ROLLING_DEPTH = 0.1;

    private Contacts() {}

    static List<Kernel> kernels() {
        Constraint law = constraint();
        Vec3 point = point(OFFSET, weights());
        return List.of(
                press("PressContacts", law.hessian(point, THICKNESS.real().mul(SWEEP_BAND))),
                press("LineariseContacts", law.hessian(point, GRIP.get(3).div(law.stiffness()), GRIP.vec()))
                        .set(BASE_ENERGY, law.energy(point)),
                Gradients.cycleKernel("ReactContacts", CONTACT)
                        .set(REACTION, new Sym(HESSIAN.own().range(0, 6)).mul(point(Gradients.GUESS, weights()))),
                new Kernel("ReportContacts", CONTACT)
                        .set(
                                CONTACT.column("contactReport", 4),
                                law.energy(point).sub(BASE_ENERGY.real()),
                                law.tied().select(Real.ZERO, law.frictionUnder(law.limit(), point)),
                                law.tied().select(Real.ZERO, law.frictionUnder(loadedLimit(), point)),
                                law.tied().select(Real.ZERO, law.normalEnergy(point))),
                new Kernel("CommitContacts", CONTACT)
                        .set(HESSIAN.get(6), spread())
                        .set(GRIP.own(), law.friction(point), () -> List.of(law.normalForce(point), FIT.get(3))),
                new Kernel("ForgetContacts", CONTACT).set(POSED, Real.ZERO),
                save(),
                restore(),
                new Kernel("HoldBack", VERTEX)
                        .set(
                                OFFSET,
                                TOUCH.sum(FIT.via(TOUCH_CONTACT).get(1))
                                        .above(0)
                                        .select(START.vec(), OFFSET.vec())));
    }

    private static Kernel press(String name, Sym hessian) {
        Vec3 point = point(OFFSET, weights());
        return new Kernel(name, CONTACT)
                .set(FORCE, constraint().force(point))
                .set(HESSIAN, hessian, () -> List.of(spread()));
    }

    private static Real spread() {
        return Real.sum(4, k -> weights().get(k).abs().mul(MOBILE.get(k)));
    }

    /** What a contact keeps when the list is rebuilt. */
    private static List<Real> carried() {
        return List.<Reals>of(GRIP.own(), CONSTRAINT.own(), FIT.own(), POSED.own(), Contacts::weights).stream()
                .flatMap(part -> part.values().stream())
                .toList();
    }

    private static Kernel save() {
        return new Kernel("SaveContacts", CONTACT)
                .set(CONTACT.column("saved", carried().size()).own(), carried());
    }

    private static Kernel restore() {
        Kernel kernel = new Kernel("RestoreContacts", CONTACT);
        Column.View old =
                Domain.rows("oldContact").column("old", carried().size()).via(CONTACT.link("contactBefore"));
        Real.Condition stays = CONTACT.column("stays", 1).real().above(0);
        for (int i = 0; i < carried().size(); i++) kernel.set(carried().get(i), stays.select(old.get(i), Real.ZERO));
        return kernel;
    }

    static Constraint constraint() {
        return Constraint.of(CONSTRAINT.own().values());
    }

    static List<Real> weights() {
        return Real.list(4, k -> WEIGHTS.part(k).real());
    }

    static Kernel constrain(Kernel kernel, List<Real> weights, List<Real> constraint) {
        for (int k = 0; k < 4; k++) kernel.set(weights().get(k), weights.get(k));
        return kernel.set(CONSTRAINT.own(), constraint);
    }

    /** A weighted sum of a column over the contact's vertices. */
    static Vec3 point(Column column, List<Real> weights) {
        return Vec3.blend(vectors(column, CONTACT_VERTEX.subList(0, weights.size())), weights);
    }

    /**
     * The stiffness that a step starts with: the last step's, unless its load has gone. It is at least enough to carry
     * the vertex's weight within a hair, and as stiff as the cloth's bending, so that it sinks far less than a stiff
     * sheet sags. It must not depend on the step, or each change of step would jolt whatever is at rest.
     *
     * @param hardness stiffness over mass, in 1/s2
     */
    static Real firstStiffness(Link vertex, double hardness, Real skin) {
        Real least = MASS.via(vertex)
                .real()
                .fma(Real.of(hardness), SURFACE.via(vertex).get(1));
        return constraint()
                .stiffness()
                .min(GRIP.get(3).div(skin.mul(SLACK_DEPTH)))
                .max(least);
    }

    /** At least its present stiffness, and enough to carry a free body's load. */
    static Real stiffnessToBear(Real load) {
        Real skin = skin(SOFTEST);
        return load.div(skin.mul(ROLLING_DEPTH))
                .min(STIFFEST.real())
                .max(constraint().stiffness());
    }

    /** How far a convex body holds off the middle of the cloth at a vertex, and the depth that counts as one. */
    static Real skin(Link vertex) {
        return skin(SURFACE.via(vertex), CELL.via(vertex));
    }

    static Real skin(Column.View surface, Column.View cell) {
        return surface.real().max(cell.real().mul(LEAST_SKIN));
    }

    /** The stiffness for the load that the iterate has found. */
    static Real nextStiffness(Real skin) {
        Real excess = constraint().depth(point(OFFSET, weights())).div(skin.mul(WORKING_DEPTH));
        Real now = constraint().stiffness();
        return excess.above(2)
                .select(
                        now.mul(excess.min(Real.of(STIFFENING)))
                                .min(STIFFEST.real())
                                .max(now),
                        now);
    }

    /** A row of {@link #FIT}. A depth that the stiffest contact leaves is no reason to go on iterating. */
    static List<Real> fit(Real depth, Real crossed, Real approach, Real overlap) {
        Real curable = constraint().stiffness().below(STIFFEST.real()).select(depth, Real.ZERO);
        return List.of(curable, crossed, approach, overlap, depth);
    }

    /** Friction's limit at the start of a step, from the last step's load. */
    static Real firstLimit() {
        return GRIP.get(3).mul(FRICTION.real());
    }

    private static Real loadedLimit() {
        return constraint().normalForce(point(OFFSET, weights())).mul(FRICTION.real());
    }

    /** Friction's limit, moved toward the load that the iterate has found. */
    static Real nextLimit() {
        return loadedLimit()
                .sub(constraint().limit())
                .fma(Setting.RELOAD.real(), constraint().limit());
    }

    /** The law for a point that friction would carry to {@code carried}, pulled by the last step's grip. */
    static Constraint law(Vec3 normal, Vec3 carried, Real gap, Real stiffness, Real limit) {
        Real hold = stiffness.mul(HOLD);
        Vec3 slip = GRIP.vec().fma(hold.inverse(), carried).neg();
        return new Constraint(normal, slip, gap, stiffness, hold, limit);
    }

    private static Real weight() {
        return WEIGHTS.via(TOUCH_WEIGHT).real();
    }

    /** The force of a vertex's contacts on it, when they were last pressed or linearised. */
    static Vec3 force() {
        return TOUCH.sum(FORCE.via(TOUCH_CONTACT).vec().mul(weight()));
    }

    /** A bound on their Hessian that holds however the other vertices move, so that those may share its colour. */
    static Sym block() {
        Column.View hessian = HESSIAN.via(TOUCH_CONTACT);
        return TOUCH.sum(new Sym(hessian.range(0, 6)).mul(weight().abs().mul(hessian.get(6))));
    }

    /** Makes a kernel of vertices copy each contact's weight to its entry, where every cycle can stream it. */
    static Kernel withShares(Kernel kernel) {
        return kernel.set(SHARE, weight());
    }

    static Vec3 reaction() {
        return TOUCH.sum(REACTION.via(TOUCH_CONTACT).vec().mul(SHARE.real()));
    }

    /** The vertex's share of the normal forces that the step ended with, from what cannot recoil. */
    static Real pressure() {
        Column.View side = SIDE.via(TOUCH_CONTACT);
        Real.Condition mutual = HESSIAN.via(TOUCH_CONTACT)
                .get(6)
                .add(side.get(0).abs().add(side.get(1)).mul(2))
                .above(1.5);
        return TOUCH.sum(mutual.select(Real.ZERO, GRIP.via(TOUCH_CONTACT).get(3).mul(weight().abs())));
    }
}
