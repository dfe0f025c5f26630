package org.muslin.formulas.stages;

import static org.muslin.formulas.stages.Contacts.*;
import static org.muslin.formulas.stages.Sheet.*;

import java.util.List;
import org.muslin.formulas.algebra.Column;
import org.muslin.formulas.algebra.Domain;
import org.muslin.formulas.algebra.Kernel;
import org.muslin.formulas.algebra.Link;
import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Vec3;
import org.muslin.formulas.physics.Constraint;
import org.muslin.formulas.physics.Pose;
import org.muslin.formulas.physics.Solid;

/**
 * Cloth against convex bodies. Each vertex, edge and face near a body is held in front of the body's tangent plane at its
 * closest point. The first planes come from the start of the step, when nothing overlaps, so no speed can pass them.
 * Each later plane comes from an iterate that the plane before it kept outside.
 */
final class Solids {
    static final Domain BODY = Domain.rows("body");
    private static final Column SOLID = BODY.column("solid", Solid.WIDTH);
    private static final Column START_POSE = BODY.column("startPose", Pose.WIDTH);
    private static final Column END_POSE = BODY.column("endPose", Pose.WIDTH);
    private static final Link CONTACT_BODY = CONTACT.link("contactBody");

    /** For one body: 0 if the vertex is far, 1 if near, and 2 if it starts the step within the surface. */
    private static final Column NEARNESS = VERTEX.column("nearness", 1);
    /** The nearness from which the present contacts were listed. */
    private static final Column LISTED = VERTEX.column("listed", 1);
    /** The rows behind the totals from {@link Total#MISSING} on. */
    private static final Column CENSUS = VERTEX.column("census", 2);

    /** The weights of the closest point, and the relief that is added to its gap. */
    private static final Column CLOSEST = CONTACT.column("closest", 4);

    /** For a point within a face: the face's normal in the body's frame, and its height over the body. Else zeros. */
    private static final Column OVER = CONTACT.column("over", 4);

    /** Every point of a triangle is within 0.58 of its longest side from a corner. */
    private static final double REACH = 0.6;
    /** Pairs are listed this many cells early, plus a step's travel, so that a list lasts for several steps. */
    private static final double MARGIN = 0.25;
    /** In 1/s2. A vertex's own weight sinks it by 6 micrometres. */
    private static final double HARDNESS = 1.6e6;

    /** How many times deeper than its deepest vertex an edge or a face may sink unopposed. */
    private static final double RELIEF = 1.5;

    /** The cosine under which two normals are square, as those of a box's faces are but for rounding. */
    private static final double SQUARE = 1e-5;

    /** How far a free ball may sink into an edge or a vertex unopposed, in skins. It is more than it sinks into a face. */
    private static final double BUMP = 0.15;

    private Solids() {}

    static List<Kernel> kernels() {
        Vec3 corner = CONTACT.column("bodyCorner", 3).vec();
        return List.of(
                new Kernel("ClearCensus", VERTEX).set(CENSUS, Real.ZERO, Real.ZERO),
                detect(),
                new Kernel("LocateOnVertices", CONTACT)
                        .set(CLOSEST, Real.ONE, Real.ZERO, Real.ZERO, besideFaces(Real.ZERO))
                        .set(OVER.own(), Real.list(4, i -> Real.ZERO)),
                locateOnEdges(),
                locateOnFaces("LocateOnFaces", solid().closestOnFace(firstVertex(), toVertex(1), toVertex(2))),
                locateOnFaces(
                        "LocateUnderCorners", solid().cornerOnFace(corner, firstVertex(), toVertex(1), toVertex(2))),
                touch(),
                retouch());
    }

    /** Tests the vertex's whole path against one body, by the tangent planes at the path's two ends. */
    private static Kernel detect() {
        Link body = Domain.UNIFORM.link("detected");
        Solid solid = Solid.of(SOLID.via(body).values());
        Vec3 from = Pose.of(START_POSE.via(body).values()).toBody(ANCHOR.vec(), START.vec());
        Vec3 to = Pose.of(END_POSE.via(body).values()).toBody(ANCHOR.vec(), OFFSET.vec());
        Real reach = solid.flat().above(0).select(Real.ZERO, CELL.real().mul(REACH));
        Real clearance = least(solid, from, to)
                .max(least(solid, to, from))
                .sub(Contacts.skin(SURFACE.own(), CELL.own()))
                .sub(reach);
        Real near = clearance
                .below(CELL.real().mul(MARGIN).add(to.sub(from).length()))
                .flag();
        Real listed = LISTED.real().above(0).flag();
        return new Kernel("Detect", VERTEX)
                .set(
                        NEARNESS,
                        near.add(solid.distance(from)
                                .value()
                                .below(SURFACE.real())
                                .flag()))
                .set(
                        CENSUS,
                        CENSUS.get(0).add(clearance.below(Real.ZERO).select(Real.ONE.sub(listed), Real.ZERO)),
                        CENSUS.get(1).add(listed.mul(Real.ONE.sub(near))));
    }

    private static Real least(Solid solid, Vec3 from, Vec3 to) {
        Solid.Distance distance = solid.distance(from);
        return distance.value().add(distance.normal().dot(to.sub(from)).min(Real.ZERO));
    }

    private static Solid solid() {
        return Solid.of(SOLID.via(CONTACT_BODY).values());
    }

    private static Pose pose(Column poses) {
        return Pose.of(poses.via(CONTACT_BODY).values());
    }

    /** The first vertex in the body's frame. To locate at the step's start, the host binds its columns instead. */
    private static Vec3 firstVertex() {
        Link first = CONTACT_VERTEX.get(0);
        return pose(END_POSE).toBody(ANCHOR.via(first).vec(), OFFSET.via(first).vec());
    }

    private static Vec3 toVertex(int k) {
        return pose(END_POSE).directionToBody(between(CONTACT_VERTEX.get(0), CONTACT_VERTEX.get(k)));
    }

    private static Kernel locateOnEdges() {
        Real share = solid().closestOnEdge(firstVertex(), toVertex(1));
        return new Kernel("LocateOnEdges", CONTACT)
                .set(CLOSEST, Real.ONE.sub(share), share, Real.ZERO, besideFaces(relief(List.of(share))))
                .set(OVER.own(), Real.list(4, i -> Real.ZERO));
    }

    /** A point on the face's border is its edge's to hold. */
    private static Kernel locateOnFaces(String name, Solid.Over over) {
        List<Real> weights = over.weights();
        Real.Condition within = weights.stream().reduce(Real.ONE, Real::min).above(0);
        Real relief =
                within.select(freeBall().select(Real.ZERO, relief(weights.subList(1, 3))), ofFirstVertex(CELL, 0));
        return new Kernel(name, CONTACT)
                .set(CLOSEST, weights.get(0), weights.get(1), weights.get(2), relief)
                .set(
                        OVER,
                        within.select(over.height().normal(), Vec3.ZERO),
                        () -> List.of(over.height().value()));
    }

    /**
     * An edge or a face takes only the load that its vertices can't. Where it lies flat on the body its closest point
     * wanders with every rounding, and a load there would shake the cloth and make friction creep.
     */
    private static Real relief(List<Real> laterWeights) {
        Real nearest = solid().distance(firstVertex()).value();
        for (int k = 1; k <= laterWeights.size(); k++)
            nearest =
                    nearest.min(solid().distance(firstVertex().add(toVertex(k))).value());
        Vec3 closest =
                firstVertex().add(Vec3.blend(Vec3.list(laterWeights.size(), k -> toVertex(k + 1)), laterWeights));
        Real sunk = skin().sub(nearest).positivePart().min(skin());
        return sunk.mul(RELIEF)
                .sub(nearest.sub(solid().distance(closest).value()).positivePart())
                .positivePart();
    }

    private static Real.Condition freeBall() {
        Real.Condition ball = solid().half().z().below(solid().radius().mul(1e-6));
        return ball.select(SIDE.real(), Real.ZERO).above(0);
    }

    /** A free ball has one closest point and rolls, so there the faces come first: edges and vertices would be bumps. */
    private static Real besideFaces(Real otherwise) {
        return freeBall().select(skin().mul(BUMP), otherwise);
    }

    /** The closest point in the body's frame. */
    private static Vec3 closest(Column poses, Column offsets) {
        List<Vec3> anchors = vectors(ANCHOR, CONTACT_VERTEX);
        List<Real> weights = CLOSEST.own().range(0, 3);
        Vec3 within = Vec3.blend(Vec3.list(2, k -> anchors.get(k + 1).sub(anchors.get(0))), weights.subList(1, 3));
        return pose(poses).toBody(anchors.get(0), within.add(point(offsets, weights)));
    }

    private static Real ofFirstVertex(Column column, int index) {
        return column.via(CONTACT_VERTEX.get(0)).get(index);
    }

    private static Real skin() {
        return Contacts.skin(CONTACT_VERTEX.get(0));
    }

    private static List<Real> closestWeights() {
        return Real.list(4, k -> k < 3 ? CLOSEST.get(k) : Real.ZERO);
    }

    /** The law at the closest point, whose plane is found at the given pose and offsets. */
    private static Constraint lawAt(Column poses, Column offsets, Real overlap, Real stiffness, Real limit) {
        List<Real> weights = closestWeights();
        Solid.Distance distance =
                solid().distance(closest(poses, offsets), new Solid.Distance(OVER.get(3), OVER.vec()));
        Vec3 normal = pose(END_POSE).directionToScene(distance.normal());
        Vec3 carried = point(START, weights).add(pose(START_POSE).travel(closest(START_POSE, START), pose(END_POSE)));
        Vec3 onPlane = point(offsets, weights);
        if (offsets.equals(START)) {
            // A round body's spin leaves its surface where it was. A plane that spun too would drive a rolling ball.
            Pose start = pose(START_POSE);
            Real.Condition round = solid().round().add(solid().radius()).above(0);
            Real swings = solid().half().z().above(0).flag();
            Vec3 before = start.directionToScene(distance.normal());
            Vec3 arm = start.directionToScene(closest(START_POSE, START));
            Vec3 shifted = onPlane.add(start.travel(Vec3.ZERO, pose(END_POSE)));
            normal = round.select(start.swing(before, pose(END_POSE)).fma(swings, before), normal);
            onPlane = round.select(start.swing(arm, pose(END_POSE)).fma(swings, shifted), carried);
        }
        Real gap = distance.value().sub(skin()).add(overlap.add(CLOSEST.get(3))).sub(normal.dot(onPlane));
        return law(normal, carried, gap, stiffness, limit);
    }

    /** Gives each contact that has no plane yet the one from the step's start. */
    private static Kernel touch() {
        Real depth = skin().sub(solid().distance(closest(START_POSE, START)).value());
        Real excused = Setting.LAST_STEP
                .real()
                .above(0)
                .select(depth.min(GRIP.get(4)), depth)
                .positivePart();
        Real overlap = excused.sub(excused.add(skin()).mul(Setting.STEP.real().mul(RECOVERY)))
                .positivePart();
        Real stiffness = firstStiffness(CONTACT_VERTEX.get(0), HARDNESS, skin());
        Constraint law = lawAt(START_POSE, START, overlap, stiffness, firstLimit());
        Real past = law.depth(point(OFFSET, closestWeights()));
        Real approach = solid().flat().above(0).select(Real.ZERO, past.div(ofFirstVertex(CELL, 0)));
        Real.Condition posed = POSED.real().above(0);
        return constrain(
                        new Kernel("Touch", CONTACT),
                        posed.select(weights(), closestWeights()),
                        posed.select(constraint().values(), law.values()))
                .set(FIT.own(), posed.select(FIT.own().values(), fit(past.div(skin()), Real.ZERO, approach, overlap)))
                .set(POSED, Real.ONE);
    }

    /**
     * Moves the plane to the iterate, and takes up the load. Where the closest point has changed sides in the step, the
     * old plane stays. A free body would tip round that plane and leave the point inside, so there the point gets the
     * plane from its own start, in front of which it is on its first side again.
     */
    private static Kernel retouch() {
        Constraint now = lawAt(END_POSE, OFFSET, FIT.get(3), nextStiffness(skin()), nextLimit());
        Constraint back = lawAt(START_POSE, START, FIT.get(3), now.stiffness(), now.limit());
        Real.Condition sameSide = now.normal().dot(back.normal()).above(SQUARE);
        Constraint old = constraint();
        Constraint kept = new Constraint(old.normal(), old.slip(), old.gap(), now.stiffness(), old.hold(), old.limit());
        Real.Condition stays =
                sameSide.select(Real.ZERO, Real.ONE.sub(SIDE.real())).above(0);
        Constraint law = Constraint.of(stays.select(kept.values(), sameSide.select(now.values(), back.values())));
        List<Real> weights = stays.select(weights(), closestWeights());
        Real depth = law.depth(point(OFFSET, weights));
        return constrain(new Kernel("Retouch", CONTACT), weights, law.values())
                .set(FIT.own(), fit(depth.div(skin()), Real.ONE.sub(sameSide.flag()), Real.ZERO, FIT.get(3)));
    }
}
