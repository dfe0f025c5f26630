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
import org.muslin.formulas.physics.Pair;

/**
 * Triangles against triangles: cloth against itself, other cloth and mesh bodies, whose vertices follow the cloth's in
 * the same columns. Each pair's straight path from the step's start to the iterate is tested. A pair that crosses on it
 * is held back by the plane where it first met, any other is held apart at its closest points, and no step is accepted
 * while one crosses.
 */
final class Pairs {
    /** Where each vertex started the scene. */
    private static final Column ORIGIN = VERTEX.column("origin", 6);
    /** A body's vertex at the two ends of the step, each in two floats. */
    private static final Domain PLACED = Domain.rows("placed");
    /** The ends of each vertex's path when pairs were last searched for, and how far it may stray from them. */
    static final Column SEARCHED = VERTEX.column("searched", 7);
    /** The mean length of the vertex's edges at rest. */
    private static final Column SPACING = VERTEX.column("spacing", 1);

    private static final Column FIRST_DISTANCE = CONTACT.column("firstDistance", 1);

    /** In 1/s2. It is less than for convex bodies, since each vertex of a layer is in several pairs. */
    private static final double HARDNESS = 6e5;
    /** The share of their first distance at which neighbours within one thickness of each other touch. */
    private static final double NEIGHBOURLY = 0.8;
    /** Surfaces have met when this share of their contact distance is left. */
    private static final double MEETING = 0.05;
    /** Those that start closer than this share of it, as the lips of a slit do, have no sides to keep. */
    private static final double COINCIDENT = 0.001;

    /** The most of the contact distance that a leaning pair gives up. */
    private static final double RELIEF = 0.25;

    /** A margin lasts this many steps at the vertex's speed. */
    private static final double AHEAD = 8;
    /** Its range, in cells. A wider one lists idle pairs that cost more than the searches it saves. */
    private static final double WIDEST = 0.06;

    private static final double NARROWEST = 0.008;
    /** It is renewed once this share of it is used, or once it is this many times what it would be now. */
    private static final double USED = 0.8;

    private static final double SLOWED = 4;

    private Pairs() {}

    static List<Kernel> kernels() {
        return List.of(
                place(),
                mark(),
                new Kernel("CommitSearched", VERTEX)
                        .set(SEARCHED, SEARCHED.own().vec(3), SEARCHED.own().vec(3), () -> List.of(margin())),
                new Kernel("Stray", VERTEX)
                        .set(VERTEX.column("strayed", 1), strayed().mul(margin().inverse())),
                measure("MeasureFaces", Pair.VERTEX_FACE),
                measure("MeasureEdges", Pair.EDGE_EDGE),
                meet("MeetFaces", Pair.VERTEX_FACE),
                meet("MeetEdges", Pair.EDGE_EDGE));
    }

    private static Vec3 at(Column offsets) {
        return ANCHOR.vec().add(offsets.vec());
    }

    private static Real margin() {
        return SEARCHED.get(6);
    }

    private static Real strayed() {
        Real atStart = at(START).sub(SEARCHED.vec()).square();
        return atStart.max(at(OFFSET).sub(SEARCHED.own().vec(3)).square()).sqrt();
    }

    /**
     * Gives a new path to each vertex that has used up most of its margin, or has slowed down and could do with far
     * less. The others keep theirs, and the search leaves them alone.
     */
    private static Kernel mark() {
        Real travel = OFFSET.vec().sub(START.vec()).length();
        Real wanted = travel.mul(AHEAD)
                .min(SPACING.real().mul(WIDEST))
                .max(SPACING.real().mul(NARROWEST));
        Real unused = margin().mul(USED).sub(strayed()).min(wanted.mul(SLOWED).sub(margin()));
        // A slow vertex's path is a point, which the end of the step then leaves as it is.
        Vec3 start = travel.mul(AHEAD / 2).below(wanted).select(at(OFFSET), at(START));
        List<Real> renewed = Real.list(7, i -> i == 6 ? wanted : (i < 3 ? start : at(OFFSET)).get(i % 3));
        return new Kernel("MarkSearched", VERTEX)
                .set(SEARCHED.own(), unused.above(0).select(SEARCHED.own().values(), renewed));
    }

    private static Kernel place() {
        Link row = VERTEX.link("vertexPlaced");
        Column.View from = PLACED.column("placedFrom", 6).via(row);
        Column.View to = PLACED.column("placedTo", 6).via(row);
        return new Kernel("PlaceBodies", VERTEX)
                .set(ANCHOR, to.vec())
                .set(OFFSET, to.vec(3))
                .set(START, from.vec().sub(to.vec()).add(from.vec(3)));
    }

    /** The four vertices, from the first's anchor. */
    private static List<Vec3> points(List<Vec3> anchors, List<Vec3> offsets) {
        return Vec3.list(4, k -> (k == 0 ? Vec3.ZERO : anchors.get(k).sub(anchors.get(0))).add(offsets.get(k)));
    }

    private static Kernel measure(String name, Pair pair) {
        List<Vec3> first = points(
                vectors(ORIGIN, CONTACT_VERTEX),
                Vec3.list(4, k -> ORIGIN.via(CONTACT_VERTEX.get(k)).vec(3)));
        return new Kernel(name, CONTACT)
                .set(
                        FIRST_DISTANCE,
                        pair.separation(first, pair.closest(first).weights()).length());
    }

    private static Kernel meet(String name, Pair pair) {
        Real full = THICKNESS.get(0);
        Real first = FIRST_DISTANCE.real();
        Real eased = full.mul(Setting.TIME.real()).fma(Real.of(RECOVERY), first);
        Real skin = THICKNESS
                .get(1)
                .above(0)
                .select(eased, first.mul(NEIGHBOURLY))
                .min(full)
                .max(full.mul(COINCIDENT / 2));
        Real sided = full.mul(COINCIDENT).below(first).flag();

        List<Vec3> anchors = vectors(ANCHOR, CONTACT_VERTEX);
        List<Vec3> to = points(anchors, vectors(OFFSET, CONTACT_VERTEX));
        Pair.Impact impact = pair.impact(
                points(anchors, vectors(START, CONTACT_VERTEX)),
                to,
                first.min(full).mul(MEETING));
        Real.Condition hit = impact.hit().above(0);
        List<Real> weights = impact.weights();
        Vec3 separation = pair.separation(to, weights);
        Vec3 normal = hit.select(impact.normal(), separation.unit());
        // Over a flat surface a pair that leans only repeats one that does not, and would be a bump.
        Real relief = hit.select(Real.ZERO, pair.lean(to, normal).min(Real.of(RELIEF)));
        Real depth = skin.mul(Real.ONE.sub(relief)).sub(normal.dot(separation));
        // A plane at a border that is not yet touched would be a wall in the way of sliding.
        Real wanted =
                pair.closest(to).inside().max(depth).max(impact.hit()).above(0).select(sided, Real.ZERO);

        Real.Condition posed = POSED.real().above(0);
        // A pair that has slid apart keeps its friction for the first correction: its successor has no load yet.
        Constraint law = law(
                wanted.above(0).select(normal, constraint().normal()),
                point(START, weights),
                wanted.above(0)
                        .select(depth.add(normal.dot(point(OFFSET, weights))).neg(), Real.of(1e9)),
                posed.select(nextStiffness(skin), firstStiffness(SOFTEST, HARDNESS, skin)),
                posed.select(nextLimit().mul(wanted), firstLimit()));
        // Measured past the most relief, which comes and goes as a pair rocks.
        Real sunk = Real.ONE.sub(normal.dot(separation).div(skin.mul(1 - RELIEF)));
        Real overlap = full.sub(skin).mul(THICKNESS.get(1)).mul(sided);
        return constrain(new Kernel(name, CONTACT), weights, law.values())
                .set(
                        FIT.own(),
                        fit(sunk.positivePart().mul(wanted), impact.hit().mul(sided), Real.ZERO, overlap))
                .set(POSED, Real.ONE);
    }
}
