package org.muslin.formulas.stages;

import static org.muslin.formulas.stages.Contacts.CONTACT;
import static org.muslin.formulas.stages.Contacts.CONTACT_VERTEX;
import static org.muslin.formulas.stages.Sheet.ANCHOR;
import static org.muslin.formulas.stages.Sheet.OFFSET;
import static org.muslin.formulas.stages.Sheet.START;

import java.util.List;
import java.util.function.Function;
import org.muslin.formulas.algebra.Column;
import org.muslin.formulas.algebra.Domain;
import org.muslin.formulas.algebra.Kernel;
import org.muslin.formulas.algebra.Link;
import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Vec3;
import org.muslin.formulas.physics.Constraint;

/**
 * Springs with dampers that end on cloth. Each is a row of the contacts whose {@link Constraint} is tied, and is turned to
 * the iterate whenever their planes are. Its other end is a second vertex, or a point that the host places.
 */
final class Ties {
    private static final Domain TIE = Domain.rows("tie");

    /** The stiffness, the damping, the length, and one if the other end is a vertex. */
    private static final Column SPRING = TIE.column("tieSpring", 4);

    /** A stitch's length at time zero, the speed at which it is drawn in, and its length after that; else zeros. */
    private static final Column THREAD = TIE.column("tieThread", 3);

    /** Where the host has the other end, in two floats, and how far that has come in the step. */
    private static final Column TARGET = TIE.column("tieTarget", 9);

    /** State: the last step's {@link Tie#change}. */
    private static final Column LAST_TRAVEL = TIE.column("tieLastTravel", 3);

    /** A tie, read through a row that knows its vertices. */
    private record Tie(Link from, Link to, Function<Column, Column.View> row) {
        Real spring(int index) {
            return row.apply(SPRING).get(index);
        }

        Real.Condition betweenVertices() {
            return spring(3).above(0);
        }

        /**
         * From end to end, less a stitch's thread. That keeps the direction that it starts the step with, so a stitch
         * is a linear spring, however short the thread and however far its ends slide around each other.
         */
        Vec3 span() {
            Column.View thread = row.apply(THREAD);
            Real length =
                    Setting.TIME.real().fma(thread.get(1).neg(), thread.get(0)).max(thread.get(2));
            Vec3 start = ends().sub(travel());
            return start.fma(length.mul(start.length().inverse()).min(Real.ONE).neg(), ends());
        }

        private Vec3 ends() {
            Column.View target = row.apply(TARGET);
            Vec3 fromTarget = ANCHOR.via(from)
                    .vec()
                    .sub(target.vec())
                    .add(OFFSET.via(from).vec().sub(target.vec(3)));
            return betweenVertices().select(Sheet.between(to, from), fromTarget);
        }

        Vec3 travel() {
            Vec3 other = OFFSET.via(to).vec().sub(START.via(to).vec());
            return OFFSET.via(from)
                    .vec()
                    .sub(START.via(from).vec())
                    .sub(betweenVertices().select(other, row.apply(TARGET).vec(6)));
        }

        Real.Condition hasLength() {
            return spring(2).min(span().length()).above(0);
        }

        /** With a length, its change in the step as the first number, since a mere turn is no stretch; else the travel. */
        Vec3 change() {
            Vec3 before = span().sub(travel());
            Real longer = travel().dot(span().add(before))
                    .mul(span().length().add(before.length()).inverse());
            return hasLength().select(new Vec3(longer, Real.ZERO, Real.ZERO), travel());
        }

        /** The force on its other end. Without a length it acts in every direction. */
        Vec3 pull() {
            Vec3 rate = row.apply(LAST_TRAVEL)
                    .vec()
                    .fma(Setting.HISTORY.real().neg(), change())
                    .mul(Setting.IMPLICIT_STEP.real().inverse());
            Vec3 whole = span().fma(spring(0), rate.mul(spring(1)));
            Real tension =
                    span().length().sub(spring(2)).fma(spring(0), rate.x().mul(spring(1)));
            return hasLength().select(span().unit().mul(tension), whole);
        }
    }

    private Ties() {}

    static List<Kernel> kernels() {
        Tie tie = new Tie(TIE.link("tieFrom"), TIE.link("tieTo"), Column::own);
        Real stretch = tie.span().length().sub(tie.spring(2));
        return List.of(
                pose(),
                new Kernel("ReportTies", TIE)
                        .set(
                                TIE.column("tieEnergy", 1),
                                stretch.square().mul(tie.spring(0)).mul(0.5)),
                new Kernel("CommitTies", TIE).set(LAST_TRAVEL, tie.change()));
    }

    /** Tension resists a move across the tie. Compression would assist one, and is left to the next turn. */
    private static Kernel pose() {
        Link row = CONTACT.link("contactTie");
        Tie tie = new Tie(CONTACT_VERTEX.get(0), CONTACT_VERTEX.get(3), column -> column.via(row));
        List<Real> weights =
                List.of(Real.ONE, Real.ZERO, Real.ZERO, tie.spring(3).neg());
        Real stiffness = tie.spring(1).fma(Setting.IMPLICIT_STEP.real().inverse(), tie.spring(0));
        Vec3 normal = tie.hasLength().select(tie.span().unit(), Vec3.of(0, 0, 1));
        Real across =
                tie.pull().dot(normal).positivePart().mul(tie.span().length().inverse());
        Vec3 slip = tie.pull().mul(stiffness.inverse()).sub(Contacts.point(OFFSET, weights));
        Constraint law = new Constraint(
                normal,
                slip,
                slip.dot(normal),
                stiffness,
                tie.hasLength().select(across, stiffness),
                Real.of(Constraint.TIED));
        return Contacts.constrain(new Kernel("PoseTies", CONTACT), weights, law.values())
                .set(Contacts.FIT.own(), Real.list(Contacts.FIT.width(), i -> Real.ZERO))
                .set(
                        Recoil.ARM,
                        Recoil.fromCentre(TARGET.via(row).vec(), TARGET.via(row).vec(3)));
    }
}
