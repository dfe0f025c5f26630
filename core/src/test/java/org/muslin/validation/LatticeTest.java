package org.muslin.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.muslin.mesh.Bounds;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.Mesh;
import org.muslin.validation.Lattice.Pattern;

class LatticeTest {
    @Property(tries = 40, seed = "1")
    void anIrregularMeshTilesItsRectangleExactly(
            @ForAll @IntRange(min = 1, max = 60) int along, @ForAll @IntRange(min = 1, max = 50) int across) {
        Mesh mesh = new Lattice(Pattern.IRREGULAR, along, across).rectangle(along, across);

        assertFacesUp(mesh);
        assertThat(Geometry.area(mesh.positions(), mesh.triangles())).isCloseTo(along * across, within(1e-9));
        assertThat(Bounds.of(mesh.positions()).size().x()).isEqualTo(along);
        assertThat(Bounds.of(mesh.positions()).size().y()).isEqualTo(across);
    }

    @Test
    void anIrregularMeshHasManyValencesAndRepeats() {
        Lattice lattice = new Lattice(Pattern.IRREGULAR, 20, 20);
        Mesh mesh = lattice.rectangle(1, 1);
        int[] valence = new int[mesh.vertexCount()];
        Arrays.stream(mesh.triangles()).forEach(v -> valence[v]++);

        assertThat(valence).contains(4, 5, 6, 7, 8);
        assertThat(lattice.rectangle(1, 1).positions()).isEqualTo(mesh.positions());
    }

    @Property(tries = 12, seed = "2")
    void anAnnulusHasItsAreaAndLipsThatMeet(@ForAll Pattern pattern, @ForAll @IntRange(min = 2, max = 16) int across) {
        Lattice lattice = new Lattice(pattern, 12 * across, across);
        Mesh mesh = lattice.slitAnnulus(6, 10);
        double[] xyz = mesh.positions();

        assertFacesUp(mesh);
        assertThat(Geometry.area(xyz, mesh.triangles())).isCloseTo(64 * Math.PI, within(20.0 / (across * across)));
        for (int column : new int[] {0, lattice.along()}) {
            assertThat(Geometry.point(xyz, lattice.vertex(column, 0)).distance(10, 0, 0))
                    .isLessThan(1e-12);
            assertThat(Geometry.point(xyz, lattice.vertex(column, across)).distance(6, 0, 0))
                    .isLessThan(1e-12);
        }
    }

    private static void assertFacesUp(Mesh mesh) {
        double[] xyz = mesh.positions();
        int[] triangles = mesh.triangles();
        for (int t = 0; t < mesh.triangleCount(); t++) {
            assertThat(Geometry.areaNormal(xyz, triangles, t).z).isPositive();
        }
    }
}
