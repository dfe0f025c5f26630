package org.muslin.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.muslin.input.InputException;

class MeshTest {
    @Test
    void aGridIsCentredFacesUpAndRunsAlongXFirst() {
        Mesh grid = Mesh.grid(0.2, 0.1, 0.005);
        double[] xyz = grid.positions();
        assertThat(grid.vertexCount()).isEqualTo(41 * 21);
        assertThat(xyz).startsWith(-0.1, -0.05, 0).endsWith(0.1, 0.05, 0);
        assertThat(Geometry.point(xyz, 1).distance(-0.095, -0.05, 0)).isLessThan(1e-15);
        int[] triangles = grid.triangles();
        for (int t = 0; t < grid.triangleCount(); t++) {
            assertThat(Geometry.areaNormal(xyz, triangles, t).z).isCloseTo(0.005 * 0.005 / 2, within(1e-15));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7, 30})
    void aDiscIsAWholePolygonOfWellShapedTriangles(int rings) {
        Mesh disc = Mesh.disc(1, 1.0 / rings);
        double[] xyz = disc.positions();
        int[] triangles = disc.triangles();
        Set<List<Integer>> edges = new HashSet<>();
        for (int i = 0; i < triangles.length; i++) {
            int next = triangles[i / 3 * 3 + (i + 1) % 3];
            Vector3d corner = Geometry.point(xyz, triangles[i]);
            Vector3d a = Geometry.point(xyz, next).sub(corner);
            Vector3d b = Geometry.point(xyz, triangles[i / 3 * 3 + (i + 2) % 3]).sub(corner);
            assertThat(Math.toDegrees(a.angleSigned(b, new Vector3d(0, 0, 1)))).isBetween(40.0, 91.0);
            assertThat(edges.add(List.of(triangles[i], next))).isTrue();
        }
        double polygon = 3 * rings * Math.sin(Math.PI / (3 * rings));
        assertThat(Geometry.area(xyz, triangles)).isCloseTo(polygon, within(1e-12));
    }

    @Test
    void solidsAreClosedFaceOutwardAndHaveTheirVolume() {
        assertThat(volume(Solids.box(new Vector3d(1, 2, 3)))).isCloseTo(6, within(1e-12));
        assertThat(volume(Solids.cylinder(1, 2))).isCloseTo(2 * Math.PI, withinPercentage(0.5));
        assertThat(volume(Solids.capsule(1, 0))).isCloseTo(4 * Math.PI / 3, withinPercentage(0.5));
        assertThat(volume(Solids.capsule(1, 2))).isCloseTo(10 * Math.PI / 3, withinPercentage(0.5));
    }

    /** By the divergence theorem, from a point off centre so that a hole would show. */
    private static double volume(Mesh mesh) {
        double[] xyz = mesh.positions();
        int[] triangles = mesh.triangles();
        double volume = 0;
        for (int t = 0; t < mesh.triangleCount(); t++) {
            Vector3d arm = Geometry.point(xyz, triangles[3 * t]).add(5, 7, 11);
            volume += Geometry.areaNormal(xyz, triangles, t).dot(arm) / 3;
        }
        return volume;
    }

    @Test
    void absurdSizesAreRefusedBeforeAnythingIsAllocated() {
        assertThatThrownBy(() -> Mesh.grid(1, 1, 100_000, 100_000))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("1e10 vertices");
        assertThatThrownBy(() -> Mesh.grid(1, 1, 1e-300)).isInstanceOf(InputException.class);
        assertThatThrownBy(() -> Mesh.disc(1, 1e-9)).isInstanceOf(InputException.class);
        double pastTheHeap = Runtime.getRuntime().maxMemory() / 500.0;
        assertThatThrownBy(() -> Capacity.require(pastTheHeap)).hasMessageContaining("coarser mesh");
    }

    @Test
    void badArraysAreRefused() {
        double[] xyz = {0, 0, 0, 1, 0, 0, 0, 1, 0};
        assertThatThrownBy(() -> Mesh.of(xyz, new int[] {0, 1, 3})).hasMessageContaining("no vertex 3");
        xyz[4] = Double.NaN;
        assertThatThrownBy(() -> Mesh.of(xyz, new int[] {0, 1, 2})).hasMessageContaining("finite");
    }

    @Test
    void theNearestPointIsInsideAFaceOrOnTheRim() {
        Mesh grid = Mesh.grid(1, 1, 3, 3);
        double[] xyz = grid.positions();
        Vector3d above = SurfacePoint.nearest(xyz, grid.triangles(), new Vector3d(0.1, 0.3, 2))
                .in(xyz);
        Vector3d beside = SurfacePoint.nearest(xyz, grid.triangles(), new Vector3d(4, 0.2, 0))
                .in(xyz);
        assertThat(above.distance(0.1, 0.3, 0)).isLessThan(1e-14);
        assertThat(beside.distance(0.5, 0.2, 0)).isLessThan(1e-14);
    }
}
