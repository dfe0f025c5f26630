package org.muslin.formulas.stages;

import static org.muslin.formulas.stages.Sheet.*;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.muslin.formulas.algebra.Column;
import org.muslin.formulas.algebra.Domain;
import org.muslin.formulas.algebra.Kernel;
import org.muslin.formulas.algebra.Link;
import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Vec3;
import org.muslin.formulas.physics.Box;
import org.muslin.formulas.physics.Pair;

/**
 * The search for {@link Pairs}. It fits a tree of boxes to the vertices' paths, and tests fronts of couples: nodes of one
 * level, and in the end a vertex and a face, or two edges. The backend expands each couple that is kept into its children.
 *
 * <p>Where the normals of a small piece of cloth stay in a cone, it projects onto a plane without overlap and cannot
 * touch itself. That excuses most neighbours: the triangles round a vertex, and adjoining patches.
 */
final class Detection {
    /** The vertex's radius, a number that no other vertex has, and one if its fan could overlap itself while flat. */
    private static final Column TRAITS = VERTEX.column("traits", 3);
    /** The ends of its path, how far around that to look, and one if any of those has changed since the last search. */
    private static final Column PATH = VERTEX.column("path", 8);
    /** The cone of its triangles; one if any of their paths has changed; and its number if they are flat, else zero. */
    private static final Column FAN = VERTEX.column("fan", 8);

    /** A level of the tree. Its leaves are triangles, and the nodes of one level above those are the patches. */
    private static final Domain NODE = Domain.rows("node");

    private static final Domain PATCH = Domain.rows("patch");
    private static final Domain PATCH_VERTEX = Domain.entries("patchVertex");
    /** A {@link Box}, and one if a patch in it, or the patch that it is in, has changed. */
    private static final Column BOUNDS = NODE.column("bounds", Box.WIDTH + 1);

    private static final Column CHILD_BOUNDS = NODE.column("childBounds", Box.WIDTH + 1);
    private static final List<Link> LEAF_VERTEX = three(NODE, "leafVertex");
    /** The last of {@link #FAN} for each corner. */
    private static final Column MARKS = NODE.column("marks", 3);

    private static final Column CONE = PATCH.column("cone", 6);
    private static final Column STIRRED = PATCH.column("stirred", 1);
    /** The patch's number, then those of the patches that it cannot touch while both are flat, and zeros. */
    private static final Column ADJOINING = PATCH.column("adjoining", 12);

    private static final Domain FRONT = Domain.rows("front");
    private static final Link FIRST = FRONT.link("frontFirst");
    private static final Link SECOND = FRONT.link("frontSecond");
    private static final Column KEPT = FRONT.column("kept", 1);

    /** The sine of the furthest that a normal may lean from a flat cone's axis. */
    private static final double LEANING = 0.8;
    /** A triangle under this many margins high could turn over before the next search, so it has no sure normal. */
    private static final double LOWEST = 4;
    /** Positive, and under any difference between two floats of a scene. */
    private static final Real TINY = Real.of(1e-30);

    private Detection() {}

    static List<Kernel> kernels() {
        Link vertex = FIRST.then(Domain.rows("ownVertex").link("ownVertex"));
        Domain edge = Domain.rows("ownEdge");
        List<Link> ends = List.of(edge.link("ownEdgeFrom"), edge.link("ownEdgeTo"));
        return List.of(
                notePaths(),
                measureFans(),
                measurePatches(),
                fitLeaves(),
                fitNodes(),
                testNodes("TestNodes", Real.ZERO),
                testNodes("TestPatches", adjoinFlat()),
                testNodes("TestLeaves", shareFlatFan()),
                test("TestFaces", Pair.VERTEX_FACE, k -> k == 0 ? vertex : SECOND.then(LEAF_VERTEX.get(k - 1))),
                test("TestEdges", Pair.EDGE_EDGE, k -> (k < 2 ? FIRST : SECOND).then(ends.get(k % 2))));
    }

    private static Real largest(int count, IntFunction<Real> value) {
        return Real.list(count, value).stream().reduce(Real::max).orElseThrow();
    }

    private static Real same(Real a, Real b) {
        return a.sub(b).abs().below(TINY).flag();
    }

    private static Kernel notePaths() {
        List<Real> path = Real.list(7, i -> Pairs.SEARCHED.get(i).add(i == 6 ? TRAITS.get(0) : Real.ZERO));
        Real moved = Real.sum(7, i -> path.get(i).sub(PATH.get(i)).abs());
        return new Kernel("NotePaths", VERTEX)
                .set(PATH, () -> path, () -> List.of(moved.below(TINY).select(Real.ZERO, Real.ONE)));
    }

    /** A cone is a box round some normals: one plus their largest coordinates, then one less their least. */
    private static Real flat(List<Real> cone) {
        Vec3 sides = Vec3.of(Real.list(3, i -> cone.get(i).add(cone.get(3 + i)).add(-2)));
        return sides.square().below(Real.of(4 * LEANING * LEANING)).flag();
    }

    /** A triangle's normal is a quadratic in time, and lies between its three Bezier points. */
    private static Kernel measureFans() {
        List<Column.View> paths = List.of(PATH.own(), PATH.via(CORNER_VERTEX.get(1)), PATH.via(CORNER_VERTEX.get(2)));
        List<Vec3> first =
                Vec3.list(2, end -> paths.get(1).vec(3 * end).sub(PATH.own().vec(3 * end)));
        List<Vec3> second =
                Vec3.list(2, end -> paths.get(2).vec(3 * end).sub(PATH.own().vec(3 * end)));
        List<Vec3> areas = List.of(
                first.get(0).cross(second.get(0)),
                first.get(0).cross(second.get(1)).add(first.get(1).cross(second.get(0))),
                first.get(1).cross(second.get(1)));
        Real longest = largest(
                2,
                end -> first.get(end)
                        .square()
                        .max(second.get(end).square())
                        .max(first.get(end).sub(second.get(end)).square()));
        Real margin = largest(3, k -> paths.get(k).get(6)).sub(TRAITS.get(0));
        Real least = largest(3, i -> areas.get(i).square().neg()).neg();
        Real unsure = margin.mul(LOWEST).square().mul(longest).below(least).select(Real.ZERO, Real.ONE);
        Real excluded = CORNER.largest(unsure).max(TRAITS.get(2)).mul(2);
        List<Real> cone = Real.list(6, i -> {
            Real furthest = largest(3, n -> {
                Real coordinate = areas.get(n).unit().get(i % 3);
                return i < 3 ? coordinate : coordinate.neg();
            });
            return CORNER.largest(furthest.add(1)).max(excluded);
        });
        Real stirred = CORNER.largest(paths.get(1).get(7).max(paths.get(2).get(7)));
        return new Kernel("MeasureFans", VERTEX)
                .set(FAN, () -> cone, () -> List.of(stirred, TRAITS.get(1).mul(flat(cone))));
    }

    /** A patch's cone takes in the fans of its vertices, and so a ring of triangles round it. */
    private static Kernel measurePatches() {
        Link vertex = PATCH_VERTEX.link("patchVertexRow");
        Column.View fan = FAN.via(vertex);
        return new Kernel("MeasurePatches", PATCH)
                .set(CONE.own(), Real.list(6, i -> PATCH_VERTEX.largest(fan.get(i))))
                .set(
                        STIRRED,
                        PATCH_VERTEX.largest(fan.get(6).max(PATH.via(vertex).get(7))));
    }

    private static Kernel fitLeaves() {
        List<Column.View> paths = LEAF_VERTEX.stream().map(PATH::via).toList();
        Box box = paths.stream()
                .map(path -> new Box(path.range(0, 6), path.range(0, 6)))
                .reduce(Box::join)
                .orElseThrow()
                .widen(largest(3, k -> paths.get(k).get(6)));
        return new Kernel("FitLeaves", NODE)
                .set(BOUNDS, box, STIRRED.via(NODE.link("leafPatch")))
                .set(MARKS.own(), Real.list(3, k -> FAN.via(LEAF_VERTEX.get(k)).get(7)));
    }

    /** A node with fewer than four children names its last one again. */
    private static Kernel fitNodes() {
        List<Column.View> children = IntStream.range(0, 4)
                .mapToObj(k -> CHILD_BOUNDS.via(NODE.link("nodeChild" + k)))
                .toList();
        Box box = children.stream().map(Detection::box).reduce(Box::join).orElseThrow();
        return new Kernel("FitNodes", NODE)
                .set(BOUNDS, box, () -> List.of(largest(4, k -> children.get(k).get(Box.WIDTH))));
    }

    private static Box box(Column.View bounds) {
        return Box.of(bounds.values());
    }

    /** Two nodes that have not changed keep the last search's answer. A box that is not a number touches nothing. */
    private static Kernel testNodes(String name, Real excused) {
        Column.View first = BOUNDS.via(FIRST);
        Column.View second = BOUNDS.via(SECOND);
        Real wanted = first.get(Box.WIDTH).max(second.get(Box.WIDTH)).mul(Real.ONE.sub(excused));
        return new Kernel(name, FRONT)
                .set(KEPT, box(first).gap(box(second)).below(TINY).select(wanted, Real.ZERO));
    }

    private static Real adjoinFlat() {
        Real second = ADJOINING.via(SECOND).real();
        Real adjoin = largest(ADJOINING.width(), i -> same(ADJOINING.via(FIRST).get(i), second));
        List<Real> cone =
                Real.list(6, i -> CONE.via(FIRST).get(i).max(CONE.via(SECOND).get(i)));
        return second.above(0).select(adjoin.mul(flat(cone)), Real.ZERO);
    }

    private static Real shareFlatFan() {
        return largest(3, i -> {
            Real mark = MARKS.via(FIRST).get(i);
            return mark.above(0)
                    .select(largest(3, j -> same(mark, MARKS.via(SECOND).get(j))), Real.ZERO);
        });
    }

    /** Keeps two primitives that share no vertex and may come within their reach. */
    private static Kernel test(String name, Pair pair, IntFunction<Link> vertex) {
        IntFunction<Column.View> path = k -> PATH.via(vertex.apply(k));
        IntFunction<Real> number = k -> TRAITS.via(vertex.apply(k)).get(1);
        int ones = pair.firstPoints();
        int others = 4 - ones;
        Real shared = largest(ones * others, i -> same(number.apply(i / others), number.apply(ones + i % others)));
        Real reach = largest(ones, k -> path.apply(k).get(6))
                .add(largest(others, k -> path.apply(ones + k).get(6)));
        Real clearance = pair.clearance(
                Vec3.list(4, k -> path.apply(k).vec(0)),
                Vec3.list(4, k -> path.apply(k).vec(3)));
        return new Kernel(name, FRONT).set(KEPT, clearance.below(reach).select(Real.ONE.sub(shared), Real.ZERO));
    }
}
