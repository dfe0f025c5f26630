package org.muslin.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.muslin.testing.Needs;

class TriangleTreeTest {
    private static final int[] ONE = {0, 1, 2};

    private static int crossings(double[] a, double... b) {
        int count = new TriangleTree(a, ONE).crossings(new TriangleTree(b, ONE));
        assertThat(new TriangleTree(b, ONE).crossings(new TriangleTree(a, ONE))).isEqualTo(count);
        return count;
    }

    private static boolean sidePierces(double[] xyz, int triangle, int other) {
        return IntStream.range(0, 3)
                .anyMatch(k -> Intersectiond.testLineSegmentTriangle(
                        Geometry.point(xyz, 3 * triangle + k),
                        Geometry.point(xyz, 3 * triangle + (k + 1) % 3),
                        Geometry.point(xyz, 3 * other),
                        Geometry.point(xyz, 3 * other + 1),
                        Geometry.point(xyz, 3 * other + 2),
                        1e-14));
    }

    @Test
    void scatteredTrianglesCrossWhereASideOfOnePiercesTheOtherEvenAfterTheyMove() {
        Random random = new Random(1);
        int count = 150;
        TriangleTree tree = new TriangleTree(
                random.doubles(9L * count).toArray(),
                IntStream.range(0, 3 * count).toArray());
        double[] xyz = random.doubles(9L * count).toArray();
        tree.moveTo(xyz);
        int expected = 0;
        for (int a = 0; a < count; a++) {
            for (int b = 0; b < a; b++) {
                expected += sidePierces(xyz, a, b) || sidePierces(xyz, b, a) ? 1 : 0;
            }
        }
        assertThat(tree.crossings(tree)).isPositive().isEqualTo(expected);
    }

    @Test
    void aSlackCountsTrianglesThatComeWithinIt() {
        TriangleTree floor = new TriangleTree(new double[] {0, 0, 0, 1, 0, 0, 0, 1, 0}, ONE);
        double[] cornerAbove = {0.2, 0.2, 1e-3, 0.3, 0.2, 1, 0.2, 0.3, 1};
        double[] sideBeside = {0.5, -1e-3, -1, 0.5, -1e-3, 1, 0.5, -1, 0};
        for (double[] near : new double[][] {cornerAbove, sideBeside}) {
            assertThat(floor.crossings(new TriangleTree(near, ONE), 1.1e-3)).isEqualTo(1);
            assertThat(floor.crossings(new TriangleTree(near, ONE), 0.9e-3)).isZero();
        }
    }

    @Test
    void touchingIsNotCrossingButOneBitFurtherIs() {
        // In the plane x + y + z = 3, far larger than the bit that decides.
        double[] slope = {3e6 + 3, -1e6, -2e6, -1e6, 3e6 + 3, -2e6, -2e6, -2e6, 4e6 + 3};
        assertThat(crossings(slope, 1, 1, 1, 2, 2, 2, 2, 3, 1)).isZero();
        assertThat(crossings(slope, 1, 1, Math.nextUp(1.0), 2, 2, 2, 2, 3, 1)).isZero();
        assertThat(crossings(slope, 1, 1, Math.nextDown(1.0), 2, 2, 2, 2, 3, 1)).isOne();
        assertThat(crossings(slope, 1, 1, 1, 0, 1, 2, 2, 3, 1)).isZero();
        assertThat(crossings(slope, 1, 1, 1, 0, 1, 2, 3, 0, 0)).isZero();
        double[] level = {0, 0, 0, 1, 0, 0, 0, 1, 0};
        assertThat(crossings(level, 0.5, 0.5, -1, 0.5, 0.5, 1, 2, 2, 0)).isZero();
        assertThat(crossings(level, 0.2, 0.2, 0, 0.2, 0.3, 1, 0.2, 0.3, -1)).isOne();
        assertThat(crossings(level, 0.2, 0.2, Double.NEGATIVE_INFINITY, 0.2, 0.3, 1, 0.3, 0.3, 1))
                .isZero();
    }

    @Test
    void aClosedSurfaceEnclosesWhatIsInsideAndFindsItsNearestPoint() {
        Mesh ball = Solids.capsule(1, 0).weld();
        double[] xyz = ball.positions();
        int[] triangles = ball.triangles();
        assertThat(Topology.closed(triangles)).isTrue();
        assertThat(Topology.closed(Mesh.grid(1, 1, 3, 3).triangles())).isFalse();
        TriangleTree tree = new TriangleTree(xyz, triangles);
        Random random = new Random(2);
        for (int i = 0; i < 40; i++) {
            Vector3d point = new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                    .normalize(i % 2 == 0 ? 0.9 : 1.1);
            assertThat(tree.encloses(point)).isEqualTo(i % 2 == 0);
            double least = SurfacePoint.nearest(xyz, triangles, point).in(xyz).distance(point);
            assertThat(tree.nearest(point).in(xyz).distance(point)).isCloseTo(least, within(1e-12));
        }
    }

    @Test
    void theOutsideDressHasItsKnownCrossings() {
        Mesh dress = Mesh.read(Needs.shared().resolve("meshes/dress_meshlab.obj"));
        TriangleTree tree = new TriangleTree(dress.positions(), dress.triangles());
        assertThat(tree.crossings(tree)).isEqualTo(356);
    }
}
