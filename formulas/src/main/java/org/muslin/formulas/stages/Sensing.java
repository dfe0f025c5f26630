package org.muslin.formulas.stages;

import static org.muslin.formulas.stages.Contacts.CONTACT;
import static org.muslin.formulas.stages.Sheet.ANCHOR;
import static org.muslin.formulas.stages.Sheet.OFFSET;

import java.util.List;
import org.muslin.formulas.algebra.Column;
import org.muslin.formulas.algebra.Kernel;
import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Vec3;
import org.muslin.formulas.physics.Constraint;

/** The forces that sensors read. These kernels run only when something asks. */
final class Sensing {
    private Sensing() {}

    static List<Kernel> kernels() {
        Column moments = Sheet.TRIANGLE.triple("sideMoment", 1);
        Kernel sides = new Kernel("SenseSides", Sheet.TRIANGLE);
        for (int k = 0; k < 3; k++) {
            sides.set(moments.part(k).real(), Sheet.triangle().moments().get(k).mul(Sheet.SIGNS.get(k)));
        }
        Vec3 holding = Sheet.CORNER.sum(Sheet.corner().gradient(0)).sub(Sheet.outerForce());
        return List.of(
                contacts(),
                // What it takes to hold the vertex against its triangles, inertia and loads, and where that acts.
                new Kernel("SensePins", Sheet.VERTEX)
                        .set(
                                Sheet.VERTEX.column("pinForce", 6),
                                holding,
                                ANCHOR.vec().add(OFFSET.vec())),
                sides,
                new Kernel("SenseClamps", Sheet.EDGE)
                        .set(
                                Sheet.EDGE.column("clampTorque", 3),
                                Sheet.edge().unit().mul(Sheet.sumOfWings(moments, 0))));
    }

    /** The force on the side with positive weights, its point, its normal part, and the depth. */
    private static Kernel contacts() {
        Constraint law = Contacts.constraint();
        Vec3 point = Contacts.point(OFFSET, Contacts.weights());
        Real load = law.normalForce(point);
        List<Real> first = Contacts.weights().stream().map(Real::positivePart).toList();
        Vec3 place = Contacts.point(ANCHOR, first).add(Contacts.point(OFFSET, first));
        return new Kernel("SenseContacts", CONTACT)
                .set(
                        CONTACT.column("sensed", 10),
                        law.force(point),
                        place,
                        law.normal().mul(load),
                        () -> List.of(law.depth(point)));
    }
}
