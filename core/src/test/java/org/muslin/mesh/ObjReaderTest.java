package org.muslin.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.muslin.input.InputException;
import org.muslin.testing.Needs;

class ObjReaderTest {
    private static final String SQUARE = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n";

    @TempDir
    Path folder;

    private Mesh read(String text) throws IOException {
        return Mesh.read(Files.writeString(folder.resolve("m.obj"), text));
    }

    @Test
    void filesAsToolsSaveThemGiveTheCleanResult() throws IOException {
        String clean = SQUARE + "f 1 2 3 4\n";
        Mesh expected = read(clean);
        for (String text : List.of(
                "\ufeff" + clean,
                clean.replace("\n", "\r\n"),
                clean.replace("\n", "\r"),
                clean.replace(" ", " \t ").strip(),
                "mtllib gone.mtl\nFile\n7742\n" + clean + "l 1 2\ns off\n",
                SQUARE + "f -4 -3 -2 -1 # a quad",
                SQUARE + "vn 0 0 1\nf 1//1 2//1 3//1 4//1",
                SQUARE + "f 1/1 2/2 3/3 4/4",
                SQUARE + "f 1 2 \\\n 3 4",
                SQUARE.replace("\n", "e+000 0.5 0.5 0.5\n") + "f 1 2 3 4",
                "f 1 2 3 4\n" + SQUARE)) {
            Mesh mesh = read(text);
            assertThat(mesh.positions()).as(text).isEqualTo(expected.positions());
            assertThat(mesh.triangles()).as(text).isEqualTo(expected.triangles());
        }
    }

    @Test
    void aConcavePolygonKeepsItsOutline() throws IOException {
        Mesh ell = read("v 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 0 0\nv 2 0 0\nf 1 2 3 4 5 6");
        assertThat(ell.triangleCount()).isEqualTo(4);
        assertThat(Geometry.area(ell.positions(), ell.triangles())).isEqualTo(3);
    }

    @Test
    void aGroupKeepsItsVerticesInTheFilesOrder() throws IOException {
        Mesh mesh = read(SQUARE + "o shirt\ng back\nf 1 2 3\ng left sleeve\nf 4 1 3");
        assertThat(mesh.group("left sleeve").positions()).containsExactly(0, 0, 0, 1, 1, 0, 0, 1, 0);
        assertThat(mesh.group("sleeve").triangles()).containsExactly(2, 0, 1);
        assertThat(mesh.verticesOf("shirt")).containsExactly(0, 1, 2, 3);
        assertThatThrownBy(() -> mesh.group("bakc")).hasMessageContaining("nearest is \"back\"");
    }

    @Test
    void doubledVerticesStayApartUnlessWelded() throws IOException {
        Mesh slit = read(SQUARE + "v -0.0 0 0\nv 1 1 0\nf 1 2 3\nf 5 6 4");
        assertThat(slit.vertexCount()).isEqualTo(6);
        assertThat(slit.weld().triangles()).containsExactly(0, 1, 2, 0, 2, 3);
        assertThat(slit.weld().writtenVertexCount()).isEqualTo(6);
    }

    @Test
    void yUpStandsTheMeshUp() throws IOException {
        assertThat(read("v 1 2 3\n" + SQUARE + "f 1 2 3").scale(2).yUp().positions())
                .startsWith(2, -6, 4);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "f 1 2 9|m.obj:5: a face uses vertex 9",
                "f 0 1 2|m.obj:5: there is no vertex 0",
                "f 1 2 -5|m.obj:5: there is no vertex -5",
                "f 1 2|m.obj:5: a face needs 3",
                "v 0,5 0 0|decimals with a point",
                "v nan 0 0|is not a number",
                "v 1 2|too few numbers",
                "vn 0 0 1|has no faces"
            })
    void aFaultNamesItsLineAndCause(String line, String message) {
        assertThatThrownBy(() -> read(SQUARE + line))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void everyOutsideMeshHasTheCountsThatItsListingGives() throws IOException {
        Path meshes = Needs.shared().resolve("meshes");
        List<String[]> rows = Files.readAllLines(meshes.resolve("SOURCES.tsv")).stream()
                .map(line -> line.split("\t", -1))
                .filter(row -> row[0].endsWith(".obj"))
                .toList();
        assertThat(rows).isNotEmpty().allSatisfy(row -> {
            Mesh mesh = Mesh.read(meshes.resolve(row[0]));
            assertThat(mesh.vertexCount()).isEqualTo(Integer.parseInt(row[5]));
            assertThat(mesh.faces().count()).isEqualTo(Integer.parseInt(row[6]));
        });
    }

    @Test
    void linesAreLooseEdgesThatFollowGroupsAndWelds() throws IOException {
        Mesh mesh = read("v 9 9 9\n" + SQUARE + "v 0 1 0\nvt 0 0\ng a\nf 2 3 4\nf 2 4 5\nf 3 4 6\n"
                + "l 1 2/1 -3\nl 5 6\nl is not a line\n");
        assertThat(mesh.looseEdges()).containsExactly(0, 1, 1, 3, 4, 5);
        assertThat(mesh.group("a").looseEdges()).containsExactly(0, 2, 3, 4);
        assertThat(mesh.group("a").weld().looseEdges()).containsExactly(0, 2);
    }

    @Test
    void theTextureIsThatOfMostFacesAndIsFoundBesideItsMaterial() throws IOException {
        Path red = Files.createFile(folder.resolve("red silk.png"));
        Path blue = Files.createFile(folder.resolve("blue.JPG"));
        Files.writeString(
                folder.resolve("my shirt.mtl"),
                "newmtl red\r\nmap_Kd -s 2 2 1 -clamp on C:\\art\\red silk.png\r\nnewmtl blue\r\n map_Kd blue.JPG\r\n"
                        + "newmtl other\r\nmap_Kd m.obj");
        String face = "f 1/1 2/1 3/1\n";
        Mesh mesh = read("mtllib my shirt.mtl\n" + SQUARE + "vt 0 0\nusemtl red\n" + face + face
                + "g cuff\nusemtl blue\n" + face + "g tag\nusemtl other\n" + face);
        assertThat(mesh.scale(2).texture()).contains(red);
        assertThat(mesh.group("cuff").texture()).contains(blue);
        assertThat(mesh.group("tag").texture()).isEmpty();
    }
}
