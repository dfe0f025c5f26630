package org.muslin.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.muslin.check.Check;
import org.muslin.input.InputException;
import org.muslin.scene.Body;
import org.muslin.scene.Scene;
import org.muslin.testing.MeshSamples;
import org.muslin.testing.Needs;

/** Scenes with the meshes and paths that people really have. */
class UsersFilesTest {
    @TempDir
    Path folder;

    private Scene read(String text) throws IOException {
        return SceneFile.read(Files.writeString(folder.resolve("s.yaml"), "duration: 1\n" + text));
    }

    @Test
    void aPathFromWindowsFindsItsFileInAnyCaseAndAGroupWithItsAccentComposedEitherWay() throws IOException {
        Path meshes = Files.createDirectory(folder.resolve("My Meshes"));
        Files.writeString(meshes.resolve("tile.obj"), MeshSamples.OBJ.replace("left", "dra\u0301p"));
        Scene scene = read("cloths: [{name: a, mesh: {file: '.\\my meshes\\Tile.OBJ', group: dr\u00e1p}}]");
        assertThat(scene.cloths().get(0).mesh().triangleCount()).isEqualTo(2);
        for (String path : new String[] {"\"My Meshes\\tile.obj\"", "\"My Meshes\\shirt.obj\""}) {
            assertThatThrownBy(() -> read("cloths: [{name: a, mesh: {file: " + path + "}}]"))
                    .hasMessageContaining("single quotes");
        }
    }

    @Test
    void weldCanBeTurnedOffForAFormatThatIsWelded() throws IOException {
        Files.writeString(folder.resolve("m.stl"), MeshSamples.STL);
        Scene scene = read("cloths: [{name: a, mesh: {file: m.stl}}, {name: b, mesh: {file: m.stl, weld: no}}]");
        assertThat(scene.cloths()).map(cloth -> cloth.mesh().vertexCount()).containsExactly(4, 6);
    }

    @Test
    void anAnimatedGltfPlaysOnABodyAndIsRefusedElsewhere() throws IOException {
        Files.writeString(folder.resolve("m.gltf"), MeshSamples.animatedGltf("LINEAR"));
        Body body = read("bodies: [{name: a, mesh: {file: m.gltf, up: y}}]")
                .bodies()
                .get(0);
        assertThat(body.vertices(1.5)[1]).isCloseTo(-6, within(1e-5));
        for (String object : new String[] {"cloths: [{name: a", "bodies: [{name: a, mass: 1"}) {
            assertThatThrownBy(() -> read(object + ", mesh: {file: m.gltf}}]")).hasMessageContaining("it is animated");
        }
    }

    @Test
    void aFramesLengthGivenAsTheFrameRateIsRefused() {
        assertThatThrownBy(() -> read("frame_rate: 0.04")).hasMessageContaining("one frame lasts 25 s");
    }

    @Test
    void aliasesThatStandForTooMuchAreRefused() {
        String bomb = IntStream.range(0, 30)
                .mapToObj(i -> "k" + (i + 1) + ": &a" + (i + 1) + " [*a" + i + ", *a" + i + "]\n")
                .collect(Collectors.joining("", "k0: &a0 [1]\n", ""));
        for (String text : new String[] {bomb, "air: &a {<<: *a}"}) {
            assertThatThrownBy(() -> read(text))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("limit of 5000000 values");
        }
    }

    @Test
    void everyOutsideMeshLoadsAsABodyAndAsCloth() throws IOException {
        try (Stream<Path> files = Files.list(Needs.shared().resolve("meshes"))) {
            for (Path file : files.filter(f -> f.toString().matches(".*\\.(obj|stl|ply|glb)"))
                    .toList()) {
                String object = ": [{name: a, mesh: {file: '" + file + "'}}]";
                assertThat(Check.of(read("bodies" + object)).problems()).isEmpty();
                assertThat(Check.of(read("cloths" + object)).problems()).isEmpty();
            }
        }
    }
}
