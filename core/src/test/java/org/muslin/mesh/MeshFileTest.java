package org.muslin.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.muslin.input.InputException;
import org.muslin.testing.MeshSamples;
import org.muslin.testing.Needs;

class MeshFileTest {
    @TempDir
    Path folder;

    private Mesh read(String name, String text) throws IOException {
        return Mesh.read(Files.writeString(folder.resolve(name), text));
    }

    private static void assertIsTheRectangle(Mesh mesh) {
        assertThat(mesh.vertexCount()).as("%s", mesh.file()).isEqualTo(4);
        assertThat(Bounds.of(mesh.positions()).min().distance(0, 0, 3)).isZero();
        assertThat(Bounds.of(mesh.positions()).max().distance(2, 1, 3)).isZero();
        assertThat(mesh.triangleCount()).isEqualTo(2);
        for (int t = 0; t < 2; t++) {
            Vector3d normal = Geometry.areaNormal(mesh.positions(), mesh.triangles(), t);
            assertThat(normal.distance(0, 0, 1)).as("%s", mesh.file()).isZero();
        }
    }

    @Test
    void everyFormatGivesTheSameSurface() throws IOException {
        for (Map.Entry<String, byte[]> sample : MeshSamples.all().entrySet()) {
            assertIsTheRectangle(Mesh.read(Files.write(folder.resolve(sample.getKey()), sample.getValue())));
        }
    }

    @Test
    void textFormatsTakeAMarkAndAnyLineEnding() throws IOException {
        for (String name : List.of("text.obj", "text.stl", "text.ply", "text.gltf")) {
            String text = new String(MeshSamples.all().get(name), StandardCharsets.UTF_8);
            for (String saved :
                    List.of("\ufeff" + text, text.replace("\n", "\r\n"), text.replace("\n", "\r"), text.strip())) {
                assertIsTheRectangle(read(name, saved));
            }
        }
        assertIsTheRectangle(
                Mesh.read(Files.writeString(folder.resolve("wide.obj"), MeshSamples.OBJ, StandardCharsets.UTF_16)));
    }

    @Test
    void aFormatThatSplitsItsVerticesIsWeldedAndKeepsThemForTheOutput() throws IOException {
        Mesh mesh = read("m.stl", MeshSamples.STL);
        assertThat(mesh.writtenVertexCount()).isEqualTo(6);
        assertThat(mesh.unweld().vertexCount()).isEqualTo(6);
        assertThat(mesh.groups()).containsExactly("one", "other half");
        assertThat(read("m.ply", MeshSamples.PLY).faces().uvCount()).isEqualTo(4);
    }

    @Test
    void aGltfReadsItsDataOnlyFromItsOwnFolder() throws IOException {
        Files.write(folder.resolve("my data+.bin"), MeshSamples.gltfData());
        assertIsTheRectangle(read("m.gltf", MeshSamples.gltf("my%20data+.bin")));
        Files.createDirectory(folder.resolve("inner"));
        assertThatThrownBy(() -> read("inner/m.gltf", MeshSamples.gltf("../my%20data+.bin")))
                .hasMessageContaining("outside its own folder");
        assertThatThrownBy(() -> read("m.gltf", MeshSamples.gltf("gone.bin")))
                .hasMessageContaining("gone.bin: there is no such file");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"extensionsRequired\": [\"EXT_mesh_gpu_instancing\"]|or instancing",
                "\"extensionsRequired\": [\"KHR_draco_mesh_compression\"]|without compression"
            })
    void aGltfThatWouldBeMisreadIsRefused(String extra, String cause) {
        String text = new String(MeshSamples.all().get("text.gltf"), StandardCharsets.UTF_8);
        assertThatThrownBy(() -> read("m.gltf", text.replaceFirst("\\{", "{" + extra + ",")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }

    /** From 1 s to 3 s the tile rises from z = 3 to 7, and turns a quarter about z. */
    @ParameterizedTest
    @CsvSource({"LINEAR,4,22.5", "STEP,3,0", "CUBICSPLINE,3.625,13.09"})
    void anAnimatedGltfIsPlayedOrRefusedButNeverFrozen(String kind, double height, double degrees) throws IOException {
        Path file = Files.writeString(folder.resolve("m.gltf"), MeshSamples.animatedGltf(kind));
        assertThatThrownBy(() -> Mesh.read(file)).hasMessageContaining("it is animated");
        Mesh mesh = Mesh.readStart(file);
        assertIsTheRectangle(mesh);
        List<double[]> shapes = Frames.played(file, mesh.scale(10), 2).shapes();
        assertThat(shapes).hasSize(5);
        Vector3d corner = Geometry.point(shapes.get(1), 2);
        assertThat(corner.z).isCloseTo(10 * height, within(1e-4));
        assertThat(Math.toDegrees(Math.atan2(corner.y, corner.x))).isCloseTo(degrees, within(0.5));
        assertThat(Geometry.point(shapes.get(4), 2).distance(0, 20, 70)).isLessThan(1e-4);
    }

    @Test
    void aFileThatIsCutShortIsNeverTakenForASmallerMesh() {
        MeshSamples.all().forEach((name, bytes) -> {
            if (name.endsWith(".obj")) return; // it has neither a count nor an end
            assertThatThrownBy(
                            () -> Mesh.read(Files.write(folder.resolve(name), Arrays.copyOf(bytes, bytes.length - 12))))
                    .isInstanceOf(InputException.class)
                    .hasMessageContainingAll(name, "cut short");
        });
    }

    /** The counts are those that the files' sources give. */
    @ParameterizedTest
    @CsvSource({"teapot.stl,2682,480,894", "suzanne.ply,1966,505,968", "suzanne.glb,1966,505,968"})
    void outsideFilesLoad(String name, int written, int welded, int triangles) {
        Mesh mesh = Mesh.read(Needs.shared().resolve("meshes").resolve(name));
        assertThat(List.of(mesh.writtenVertexCount(), mesh.vertexCount(), mesh.triangleCount()))
                .containsExactly(written, welded, triangles);
    }
}
