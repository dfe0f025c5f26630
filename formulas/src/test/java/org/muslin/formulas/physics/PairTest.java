package org.muslin.formulas.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.muslin.formulas.Numbers.*;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import org.muslin.formulas.Seeded;
import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Vec3;

class PairTest {
    /** The distance that counts as meeting, for primitives of size one. */
    private static final Real WITHIN = Real.of(1e-3);

    private static final int CELLS = 30;
    private static final int INSTANTS = 200;

    private static List<Vec3> points(Random random) {
        return Vec3.list(4, k -> vector(random, 1));
    }

    private static List<Vec3> at(List<Vec3> from, List<Vec3> to, double time) {
        return Vec3.list(4, k -> from.get(k).mul(1 - time).add(to.get(k).mul(time)));
    }

    private static boolean onFirst(Pair pair, int point) {
        return point < (pair == Pair.VERTEX_FACE ? 1 : 2);
    }

    /** The separation is this point, less u of the first direction and v of the second. */
    private record Span(Vec3 point, Vec3 first, Vec3 second) {
        static Span of(Pair pair, List<Vec3> x) {
            return pair == Pair.VERTEX_FACE
                    ? new Span(
                            x.get(0).sub(x.get(1)),
                            x.get(2).sub(x.get(1)),
                            x.get(3).sub(x.get(1)))
                    : new Span(
                            x.get(0).sub(x.get(2)),
                            x.get(0).sub(x.get(1)),
                            x.get(3).sub(x.get(2)));
        }

        Vec3 normal() {
            return first.cross(second);
        }

        double height() {
            return normal().dot(point).value();
        }

        /** Whether the primitives overlap when seen along the normal, clear of their borders. */
        boolean overlaps(Pair pair) {
            double u = point.cross(second).dot(normal()).div(normal().square()).value();
            double v = first.cross(point).dot(normal()).div(normal().square()).value();
            return Math.min(u, v) > 0 && (pair == Pair.VERTEX_FACE ? u + v : Math.max(u, v)) < 1;
        }
    }

    /** No point of a grid over the primitives lies on the near side of the plane through the closest separation. */
    private static void assertClosest(Pair pair, List<Vec3> x) {
        List<Real> weights = pair.closest(x).weights();
        for (int k = 0; k < 4; k++) {
            assertThat(weights.get(k).value() * (onFirst(pair, k) ? 1 : -1)).isBetween(-ROUNDING, 1 + ROUNDING);
        }
        assertClose(Real.sum(4, weights::get), Real.ZERO, ROUNDING);
        assertClose(Real.sum(4, k -> weights.get(k).abs()), Real.of(2), ROUNDING);
        Vec3 closest = pair.separation(x, weights);
        assertClose(closest, Vec3.blend(x, weights), ROUNDING);
        Span span = Span.of(pair, x);
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i <= CELLS; i++) {
            for (int j = 0; j <= (pair == Pair.VERTEX_FACE ? CELLS - i : CELLS); j++) {
                Vec3 along = span.first.mul(i).add(span.second.mul(j)).mul(1.0 / CELLS);
                least = Math.min(least, span.point.sub(along).dot(closest).value());
            }
        }
        assertThat(least).isGreaterThan(closest.square().value() - DIFFERENCE);
    }

    @Seeded
    void noTwoPointsAreCloserThanTheClosest(@ForAll Pair pair, @ForAll Random random) {
        List<Vec3> x = points(random);
        assertClosest(pair, x);
        assertThat(pair.closest(x).inside().value() > ROUNDING)
                .isEqualTo(Span.of(pair, x).overlaps(pair));
    }

    @Seeded
    void parallelEdgesHaveClosestPointsToo(@ForAll Random random) {
        List<Vec3> x = points(random);
        Vec3 last = x.get(1).sub(x.get(0)).fma(between(random, -2, 2), x.get(2));
        assertClosest(Pair.EDGE_EDGE, List.of(x.get(0), x.get(1), x.get(2), last));
    }

    /** The two instants around the first crossing that sampling finds, or null. */
    private static List<Span> firstCrossing(Pair pair, List<Vec3> from, List<Vec3> to) {
        Span before = Span.of(pair, from);
        for (int i = 1; i <= INSTANTS; i++) {
            Span after = Span.of(pair, at(from, to, (double) i / INSTANTS));
            boolean passes = before.height() * after.height() < 0;
            if (passes && before.overlaps(pair) && after.overlaps(pair)) return List.of(before, after);
            before = after;
        }
        return null;
    }

    private record Crossing(List<Vec3> from, List<Vec3> to, Span before) {
        static Crossing draw(Pair pair, Random random) {
            while (true) {
                List<Vec3> from = points(random);
                List<Vec3> to = points(random);
                List<Span> around = firstCrossing(pair, from, to);
                if (around != null) return new Crossing(from, to, around.get(0));
            }
        }
    }

    @Seeded
    void everyMotionThatCrossesIsAHit(@ForAll Pair pair, @ForAll Random random) {
        Crossing crossing = Crossing.draw(pair, random);
        assertThat(pair.impact(crossing.from, crossing.to, WITHIN).hit().value())
                .isEqualTo(1);
    }

    @Seeded
    void theNormalOfAHitPointsBackToWhereThePointsStarted(@ForAll Pair pair, @ForAll Random random) {
        Crossing crossing = Crossing.draw(pair, random);
        Pair.Impact impact = pair.impact(crossing.from, crossing.to, WITHIN);
        assertClose(impact.normal().length(), Real.ONE, DIFFERENCE);
        assertThat(impact.normal()
                        .dot(Vec3.blend(crossing.from, impact.weights()))
                        .value())
                .isPositive();
        assertThat(impact.normal()
                        .dot(Vec3.blend(crossing.to, impact.weights()))
                        .value())
                .isLessThan(WITHIN.value());
        Vec3 side = crossing.before.normal().mul(crossing.before.height());
        assertThat(impact.normal().dot(side).value()).isPositive();
    }

    /** Each primitive in a plane of its own, the two a little further apart than counts as meeting. */
    private static List<Vec3> layers(Pair pair, Vec3 normal, Random random) {
        return Vec3.list(
                4,
                k -> normal.fma(
                        WITHIN.mul(onFirst(pair, k) ? 1.1 : 0),
                        vector(random, 1).across(normal)));
    }

    @Seeded
    void layersThatTravelTogetherNeverHit(@ForAll Pair pair, @ForAll Random random) {
        List<Vec3> from = layers(pair, direction(random), random);
        Vec3 travel = vector(random, 100);
        assertThat(pair.impact(from, Vec3.list(4, k -> from.get(k).add(travel)), WITHIN)
                        .hit()
                        .value())
                .isZero();
    }

    @Seeded
    void layersThatSlideAlongEachOtherNeverHit(@ForAll Pair pair, @ForAll Random random) {
        Vec3 normal = direction(random);
        assertThat(pair.impact(layers(pair, normal, random), layers(pair, normal, random), WITHIN)
                        .hit()
                        .value())
                .isZero();
    }
}
