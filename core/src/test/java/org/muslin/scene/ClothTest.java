package org.muslin.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.muslin.input.InputException;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.Mesh;
import org.muslin.mesh.Solids;

class ClothTest {
    private static final Cloth SHEET = Cloth.of("sheet", Mesh.grid(1, 1, 3, 3));

    private static void assertWarp(Cloth cloth, double x, double y, double z) {
        double[] warp = cloth.warpDirections();
        for (int t = 0; t < warp.length / 3; t++) {
            assertThat(Geometry.point(warp, t).distance(x, y, z)).isLessThan(1e-14);
        }
    }

    @Test
    void aChangeMakesACopy() {
        Cloth changed = SHEET.material("silk").position(0, 0, 1).pin(Pin.vertices(0));
        assertThat(changed.startPositions()).startsWith(-0.5, -0.5, 1);
        assertThat(SHEET.startPositions()).startsWith(-0.5, -0.5, 0);
        assertThat(SHEET.pins()).isEmpty();
    }

    @Test
    void aBoxIsInSceneCoordinatesAndForgivesRounding() {
        Cloth hung = SHEET.rotation(90, 0, 0).position(0, 0, 0.1);
        assertThat(hung.select(Selection.box(1, 0, 0.6, -1, 0, 0.6))).containsExactly(6, 7, 8);
        assertThat(hung.select(Selection.vertices(5, 1, 5))).containsExactly(1, 5);
    }

    @Test
    void aSheetsWarpTurnsWithIt() {
        assertWarp(SHEET.rotation(0, 0, 90), 0, 1, 0);
        assertWarp(SHEET.warp(3, 4, 7), 0.6, 0.8, 0);
        assertWarp(SHEET.warp(0, 0, 1), 1, 0, 0);
    }

    @Test
    void aGarmentsWarpIsVerticalAndStillInPlaneWhereItIsLevel() {
        Cloth drum = Cloth.of("drum", Solids.cylinder(1, 1));
        double[] warp = drum.warpDirections();
        double[] xyz = drum.startPositions();
        int[] triangles = drum.mesh().triangles();
        for (int t = 0; t < warp.length / 3; t++) {
            boolean level = Math.abs(Geometry.areaNormal(xyz, triangles, t).normalize().z) > 0.5;
            Vector3d expected = level ? new Vector3d(1, 0, 0) : new Vector3d(0, 0, 1);
            assertThat(Geometry.point(warp, t).distance(expected)).isLessThan(1e-12);
        }
        assertThat(drum.warpRule()).contains("vertical");
    }

    @Test
    void theWarpFollowsUOnlyWhereTheUvsAreAPattern(@TempDir Path folder) throws IOException {
        String square = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1/1 2/2 3/3 4/4\n";
        Path turned = Files.writeString(folder.resolve("a.obj"), square + "vt 0 0\nvt 0 1\nvt 1 1\nvt 1 0");
        Path sheared = Files.writeString(folder.resolve("b.obj"), square + "vt 0 0\nvt 0 1\nvt 1 3\nvt 1 2");
        assertWarp(Cloth.of("a", Mesh.read(turned)), 0, 1, 0);
        assertWarp(Cloth.of("b", Mesh.read(sheared)), 1, 0, 0);
    }

    @Test
    void aClothNeedsSomeArea() {
        Mesh line = Mesh.of(new double[] {0, 0, 0, 1, 0, 0, 2, 0, 0}, new int[] {0, 1, 2});
        assertThatThrownBy(() -> Cloth.of("line", line)).hasMessageContaining("area");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../up", "a/b", "a\\b", "..", "", "a\nb", "C:x", "NUL", "dot."})
    void aNameMustBeAPlainFileName(String name) {
        assertThatThrownBy(() -> Cloth.of(name, SHEET.mesh())).isInstanceOf(InputException.class);
    }

    @Test
    void namesMustDifferByMoreThanCase() {
        assertThatThrownBy(() -> Scene.empty().add(SHEET).add(Body.plane("Sheet")))
                .hasMessageContaining("two objects");
    }
}
