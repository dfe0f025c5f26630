package org.muslin.formulas.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.muslin.formulas.Numbers.DIFFERENCE;
import static org.muslin.formulas.Numbers.ROUNDING;
import static org.muslin.formulas.Numbers.assertClose;
import static org.muslin.formulas.Numbers.axes;
import static org.muslin.formulas.Numbers.between;
import static org.muslin.formulas.Numbers.direction;
import static org.muslin.formulas.Numbers.gradient;
import static org.muslin.formulas.Numbers.vector;

import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import org.muslin.formulas.Seeded;
import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Vec3;

class SolidTest {
    enum Shape {
        SPHERE,
        CAPSULE,
        BOX,
        CYLINDER,
        PLANE
    }

    /** A shape of three sizes, both as the formula takes it and in closed form. */
    private record Body(Shape shape, double a, double b, double c) {
        static Body any(Shape shape, Random random) {
            return new Body(
                    shape,
                    between(random, 0.2, 1).value(),
                    between(random, 0.2, 1).value(),
                    between(random, 0.2, 1).value());
        }

        Solid solid() {
            return switch (shape) {
                case SPHERE -> new Solid(Vec3.ZERO, Real.of(a), Real.ZERO, Real.ZERO);
                case CAPSULE -> new Solid(Vec3.of(0, 0, c), Real.of(a), Real.ZERO, Real.ZERO);
                case BOX -> new Solid(Vec3.of(a, b, c), Real.ZERO, Real.ZERO, Real.ZERO);
                case CYLINDER -> new Solid(Vec3.of(a, a, c), Real.ZERO, Real.ONE, Real.ZERO);
                case PLANE -> new Solid(Vec3.ZERO, Real.ZERO, Real.ZERO, Real.ONE);
            };
        }

        double distance(Vec3 point) {
            double x = point.x().value();
            double y = point.y().value();
            double z = point.z().value();
            return switch (shape) {
                case SPHERE -> Math.hypot(Math.hypot(x, y), z) - a;
                case CAPSULE -> Math.hypot(Math.hypot(x, y), Math.max(0, Math.abs(z) - c)) - a;
                case BOX -> corner(corner(Math.abs(x) - a, Math.abs(y) - b), Math.abs(z) - c);
                case CYLINDER -> corner(Math.hypot(x, y) - a, Math.abs(z) - c);
                case PLANE -> z;
            };
        }

        /** From a square corner, given the signed distances from its two walls. */
        private static double corner(double u, double v) {
            return u > 0 && v > 0 ? Math.hypot(u, v) : Math.max(u, v);
        }

        /** How far a bounded body extends along a direction. */
        double reach(Vec3 direction) {
            Vec3 size = direction.map(Real::abs);
            return switch (shape) {
                case SPHERE -> a;
                case CAPSULE -> a + c * size.z().value();
                case BOX -> size.dot(Vec3.of(a, b, c)).value();
                case CYLINDER ->
                    a * Math.hypot(size.x().value(), size.y().value())
                            + c * size.z().value();
                case PLANE -> Double.POSITIVE_INFINITY;
            };
        }
    }

    @Seeded
    void distanceIsTheClosedForm(@ForAll Random random) {
        for (Shape shape : Shape.values()) {
            Body body = Body.any(shape, random);
            Vec3 point = direction(random).mul(between(random, 0, 2));
            assertClose(body.solid().distance(point).value(), Real.of(body.distance(point)), ROUNDING);
        }
    }

    @Seeded
    void theNormalIsTheGradientOfTheDistance(@ForAll Random random) {
        for (Shape shape : Shape.values()) {
            Body body = Body.any(shape, random);
            Vec3 point = direction(random).mul(between(random, 0.05, 2));
            assertClose(
                    body.solid().distance(point).normal(), gradient(p -> Real.of(body.distance(p)), point), DIFFERENCE);
        }
    }

    @Seeded
    void evenTheCentreAndTheAxisHaveANormal(@ForAll Random random, @ForAll Shape shape, @ForAll boolean centre) {
        Body body = Body.any(shape, random);
        Vec3 point = new Vec3(Real.ZERO, Real.ZERO, centre ? Real.ZERO : between(random, -2, 2));
        assertClose(body.solid().distance(point).normal().length(), Real.ONE, ROUNDING);
        assertClose(body.solid().distance(point).value(), Real.of(body.distance(point)), ROUNDING);
    }

    @Seeded
    void noPointOfAnEdgeIsCloserThanItsClosest(@ForAll Random random) {
        for (Body body : bounded(random)) {
            Vec3 from = vector(random, 2);
            Vec3 edge = vector(random, 2).sub(from);
            DoubleUnaryOperator along = share -> body.distance(edge.mul(share).add(from));
            double least = IntStream.rangeClosed(0, 500)
                    .mapToDouble(i -> along.applyAsDouble(i / 500.0))
                    .min()
                    .orElseThrow();
            double share = body.solid().closestOnEdge(from, edge).value();
            assertThat(share).isBetween(0.0, 1.0);
            assertThat(along.applyAsDouble(share))
                    .isLessThan(least + 1e-3 * edge.length().value());
        }
    }

    @Seeded
    void noPointOfAFaceAboveABodyIsCloserThanItsClosest(@ForAll Random random) {
        for (Body body : bounded(random)) {
            List<Vec3> axes = axes(random);
            double gap = between(random, 0.001, 0.5).value();
            double height = body.reach(axes.get(2)) + gap;
            double side = random.nextBoolean() ? 1 : -1; // either side may face the body
            // The face overhangs the body all round.
            List<Vec3> plan = List.of(
                    Vec3.of(-6, -4 * side, height), Vec3.of(6, -3 * side, height), Vec3.of(1, 7 * side, height));
            List<Vec3> corners = Vec3.list(3, i -> Vec3.blend(axes, plan.get(i).values()));
            double found = body.distance(Vec3.blend(corners, closestOnFace(body, corners)));
            assertThat(found).isCloseTo(gap, within(ROUNDING));
            for (int i = 0; i < 100; i++) {
                Vec3 weights = vector(random, 1).map(Real::abs);
                Vec3 other = Vec3.blend(
                        corners,
                        weights.mul(weights.dot(Vec3.of(1, 1, 1)).inverse()).values());
                assertThat(body.distance(other)).isGreaterThan(found - ROUNDING);
            }
        }
    }

    @Seeded
    void theClosestPointOfAnyFaceLiesInIt(@ForAll Random random) {
        for (Body body : bounded(random)) {
            List<Real> weights = closestOnFace(body, Vec3.list(3, i -> vector(random, 2)));
            assertThat(weights).allMatch(weight -> weight.value() >= 0);
            assertClose(Real.sum(3, weights::get), Real.ONE, ROUNDING);
        }
    }

    private static List<Real> closestOnFace(Body body, List<Vec3> corners) {
        Vec3 first = corners.get(0);
        return body.solid()
                .closestOnFace(first, corners.get(1).sub(first), corners.get(2).sub(first))
                .weights();
    }

    /** A plane meets vertices only. */
    private static List<Body> bounded(Random random) {
        return Stream.of(Shape.values())
                .filter(shape -> shape != Shape.PLANE)
                .map(shape -> Body.any(shape, random))
                .toList();
    }
}
