package org.muslin.formulas.physics;

import static org.muslin.formulas.Numbers.axes;
import static org.muslin.formulas.Numbers.between;
import static org.muslin.formulas.Numbers.positive;
import static org.muslin.formulas.Numbers.reals;
import static org.muslin.formulas.Numbers.vector;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Vec3;

/**
 * A shell element described by its corners, from which the formula's inputs follow.
 *
 * @param last the stretches, then the bends, at the last step
 */
record Specimen(
        ShellElement.Rest rest,
        List<Vec3> restCorners,
        List<Vec3> anchors,
        List<Vec3> corners,
        List<Vec3> directors,
        List<Real> last) {
    static final Real RATE = Real.of(100);

    /** A curved, anisotropic element at rest, in any orientation. Its anchors lie elsewhere, which must not matter. */
    static Specimen atRest(Random random, boolean damped) {
        List<Vec3> axes = axes(random);
        List<Vec3> plan = List.of(
                Vec3.ZERO,
                Vec3.of(1, 0, 0),
                new Vec3(between(random, -0.4, 1.4), between(random, 0.7, 1.3), Real.ZERO));
        List<Vec3> corners = Vec3.list(3, i -> Vec3.blend(axes, plan.get(i).values()));
        List<Real> angles = reals(random, 3, 1);
        ShellElement.Rest rest = new ShellElement.Rest(
                new Membrane(Vec3.list(3, m -> vector(random, 1)), List.of(yarn(random), yarn(random))),
                positive(random, 3),
                Real.list(3, k -> Real.of(Math.cos(angles.get(k).value()))),
                Real.list(3, k -> Real.of(Math.sin(angles.get(k).value()))),
                damped ? between(random, 0, 0.1) : Real.ZERO);
        List<Vec3> anchors = Vec3.list(3, i -> corners.get(i).add(vector(random, 0.3)));
        return new Specimen(rest, corners, anchors, corners, List.of(), Real.list(6, i -> Real.ZERO)).bent(random, 0);
    }

    private static Membrane.Yarn yarn(Random random) {
        return new Membrane.Yarn(between(random, 0, 1), between(random, 0, 5));
    }

    /** With yarns that resist compression as they do tension, as a solid's do. */
    Specimen solid() {
        Membrane linear =
                new Membrane(rest.membrane().modes(), Collections.nCopies(2, new Membrane.Yarn(Real.ONE, Real.ZERO)));
        ShellElement.Rest sheet = new ShellElement.Rest(linear, rest.bending(), rest.cos(), rest.sin(), rest.damping());
        return new Specimen(sheet, restCorners, anchors, corners, directors, last);
    }

    /** Stretched and bent, and differently so at the last step. */
    static Specimen deformed(Random random, boolean damped) {
        return atRest(random, damped).stretched(random).bent(random, 1).remembering(reals(random, 6, 0.3));
    }

    /** With its corners moved, and no bend. */
    Specimen stretched(Random random) {
        return at(Vec3.list(3, i -> corners.get(i).add(vector(random, 0.12))), directors)
                .bent(random, 0);
    }

    private Specimen bent(Random random, double most) {
        return bent(reals(random, 3, most));
    }

    /** With each director at an angle from where it would rest. */
    Specimen bent(List<Real> angles) {
        return at(corners, Vec3.list(3, k -> {
            double angle =
                    Math.atan2(rest.sin().get(k).value(), rest.cos().get(k).value())
                            + angles.get(k).value();
            return normal().mul(Math.cos(angle)).add(tangent(k).cross(normal()).mul(Math.sin(angle)));
        }));
    }

    Specimen remembering(List<Real> strains) {
        return new Specimen(rest, restCorners, anchors, corners, directors, strains);
    }

    Specimen undamped() {
        ShellElement.Rest elastic =
                new ShellElement.Rest(rest.membrane(), rest.bending(), rest.cos(), rest.sin(), Real.ZERO);
        return new Specimen(elastic, restCorners, anchors, corners, directors, last);
    }

    private Specimen at(List<Vec3> places, List<Vec3> normals) {
        return new Specimen(rest, restCorners, anchors, places, normals, last);
    }

    Specimen rigidlyMoved(List<Vec3> axes, Vec3 move) {
        return at(
                Vec3.list(3, i -> Vec3.blend(axes, corners.get(i).values()).add(move)),
                Vec3.list(3, k -> Vec3.blend(axes, directors.get(k).values())));
    }

    /** A small share of some moves and turns. Directors are carried along square to their sides. */
    Specimen displaced(List<Vec3> moves, List<Real> turns, double share) {
        Specimen moved = at(Vec3.list(3, i -> moves.get(i).mul(share).add(corners.get(i))), directors);
        return at(
                moved.corners,
                Vec3.list(
                        3,
                        k -> ShellElement.turn(
                                directors.get(k), tangent(k), turns.get(k).mul(share), moved.tangent(k))));
    }

    static Vec3 side(List<Vec3> points, int k) {
        return points.get((k + 2) % 3).sub(points.get((k + 1) % 3));
    }

    Vec3 tangent(int k) {
        return side(corners, k).unit();
    }

    Vec3 normal() {
        return side(corners, 0).cross(side(corners, 1)).unit();
    }

    ShellElement element() {
        Real memory = rest.memory(RATE);
        List<ShellElement.Side> sides = IntStream.range(0, 3)
                .mapToObj(k -> {
                    Real stretch = side(anchors, k)
                            .square()
                            .sub(side(restCorners, k).square())
                            .mul(0.5);
                    return new ShellElement.Side(
                            side(anchors, k), stretch.sub(memory.mul(last.get(k))), memory.mul(last.get(3 + k)));
                })
                .toList();
        return new ShellElement(rest, sides, Vec3.list(3, i -> corners.get(i).sub(anchors.get(i))), directors, RATE);
    }

    /** The stretches, then the bends, free of damping's shift. */
    List<Real> strains() {
        ShellElement element = undamped().element();
        return Stream.concat(element.stretches().stream(), element.bends().stream())
                .toList();
    }

    /** The energy's derivatives by the corners, then by the directors. */
    List<Real> loads() {
        ShellElement element = element();
        return flat(Vec3.list(3, element::gradient), element.moments());
    }

    static List<Real> flat(List<Vec3> atCorners, List<Real> atSides) {
        return Stream.concat(atCorners.stream().flatMap(v -> v.values().stream()), atSides.stream())
                .toList();
    }
}
