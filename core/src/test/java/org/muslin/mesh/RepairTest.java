package org.muslin.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.muslin.testing.Flaws;

class RepairTest {
    private static double[] moved(double[] xyz, Matrix4d by) {
        double[] result = xyz.clone();
        for (int v = 0; v < xyz.length / 3; v++) Geometry.put(result, v, by.transformPosition(Geometry.point(xyz, v)));
        return result;
    }

    @Property(tries = 60, seed = "1")
    void aFlawedSheetKeepsItsVerticesAndAreaAndLosesItsFlaws(@ForAll long seed) {
        Mesh flawed = Flaws.of(Mesh.grid(2, 1, 13, 7), seed);
        Mesh sheet = flawed.asSheet();
        double[] xyz = sheet.positions();
        int[] triangles = sheet.triangles();
        assertThat(xyz).isEqualTo(flawed.positions());
        assertThat(sheet.faces()).isSameAs(flawed.faces());
        assertThat(Geometry.area(xyz, triangles)).isCloseTo(2, within(2e-3));
        for (int t = 0; t < sheet.triangleCount(); t++) {
            Vector3d a = Geometry.edge(xyz, triangles, t, 1);
            Vector3d b = Geometry.edge(xyz, triangles, t, 2);
            double longest = Math.max(a.distanceSquared(b), Math.max(a.lengthSquared(), b.lengthSquared()));
            assertThat(a.cross(b).z / longest)
                    .as("height over length, facing up")
                    .isGreaterThan(0.02);
        }
        // Euler's formula for a disc, which a crack or a hole would break.
        long edges = IntStream.range(0, triangles.length)
                .mapToObj(i -> Set.of(triangles[i], triangles[i - i % 3 + (i + 1) % 3]))
                .distinct()
                .count();
        assertThat(sheet.vertexCount() - sheet.riders().count() - edges + sheet.triangleCount())
                .isEqualTo(1);

        double[] expected = moved(
                xyz, new Matrix4d().translation(1, 2, 3).rotateXYZ(1, 2, 3).scale(0.01));
        double[] placed = expected.clone();
        IntStream.range(0, sheet.vertexCount())
                .filter(v -> sheet.riders().host(v) != v)
                .forEach(v -> placed[3 * v] = 9);
        sheet.riders().place(placed);
        assertThat(placed).containsExactly(expected, within(1e-12));
    }

    @Test
    void aMeshThatIsThinThroughoutIsLeftAlone() {
        Mesh ribbon = Mesh.grid(1, 0.003, 6, 3).scale(1);
        assertThat(ribbon.asSheet().repairs()).isEmpty();
        assertThat(ribbon.asSheet().triangles()).isEqualTo(ribbon.triangles());
    }

    @Test
    void theNoteCountsEachKindAndABodyIsOnlyWound() {
        double[] xyz = {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 0.5, 0, 0, 7, 7, 7, 2, 0, 0};
        Mesh mesh = Mesh.of(xyz, new int[] {0, 1, 4, 4, 1, 2, 0, 4, 2, 0, 3, 2, 1, 6, 2, 1, 2, 6});
        assertThat(mesh.asSheet().repairs())
                .contains("1 repeated triangle left out, 1 sliver merged into the triangles around,"
                        + " 1 triangle wound like the rest, 1 unused point left in place");
        assertThat(mesh.asSheet().asBody().triangleCount()).isEqualTo(6);
    }
}
