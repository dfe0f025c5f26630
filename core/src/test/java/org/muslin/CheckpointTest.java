package org.muslin;

import static org.junit.jupiter.api.Assertions.*;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.muslin.file.SceneFile;
import org.muslin.file.Scenes;
import org.muslin.input.InputException;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Body;
import org.muslin.scene.Cloth;
import org.muslin.scene.Scene;

/** A feature that keeps state between frames needs a small scene among the resources in {@code resume/}. */
class CheckpointTest {
    private static final Device CPU = Device.cpu().withThreads(1);
    /** What a built-in scene may cost before its checkpoint, in vertices times frames. */
    private static final int BUDGET = 8_000;

    private static final int STRIDE = 3;

    static List<Path> smallScenes() throws IOException, URISyntaxException {
        Path folder = Path.of(Objects.requireNonNull(CheckpointTest.class.getResource("resume"))
                .toURI());
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".yaml"))
                    .sorted()
                    .toList();
        }
    }

    static List<String> builtIn() {
        return Scenes.names();
    }

    @ParameterizedTest
    @MethodSource("smallScenes")
    void aRunResumedPartWayRepeatsBitForBit(Path file) {
        Scene scene = SceneFile.read(file);
        List<Checkpoint> frames = new ArrayList<>();
        try (Simulation unbroken = Simulation.of(scene, CPU)) {
            for (frames.add(unbroken.checkpoint());
                    unbroken.time() < scene.duration().orElseThrow(); ) {
                unbroken.step();
                frames.add(unbroken.checkpoint());
            }
            for (int frame = frames.size() - 2; frame >= 0; frame -= STRIDE) {
                int ahead = Math.min(frame + 2, frames.size() - 1);
                try (Simulation resumed = Simulation.of(scene, CPU, frames.get(frame))) {
                    while (resumed.frame() < ahead) resumed.step();
                    assertSameState(frames.get(ahead), resumed.checkpoint(), "resumed at frame " + frame);
                }
                unbroken.restore(frames.get(frame));
                unbroken.step();
                assertSameState(frames.get(frame + 1), unbroken.checkpoint(), "rewound to frame " + frame);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("builtIn")
    void everyBuiltInSceneResumesBitForBit(String name) {
        Scene scene = Scenes.load(name).settle(0);
        try (Simulation unbroken = Simulation.of(scene, CPU)) {
            int vertices = scene.cloths().stream()
                    .mapToInt(c -> c.mesh().vertexCount())
                    .sum();
            unbroken.advance(Math.max(1, Math.min(10, BUDGET / (vertices + 1))) / scene.frameRate());
            try (Simulation resumed = Simulation.of(scene, CPU, unbroken.checkpoint())) {
                unbroken.step();
                resumed.step();
                assertSameState(unbroken.checkpoint(), resumed.checkpoint(), name);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("smallScenes")
    void withoutItsHintsARunGoesOnToNearlyTheSamePlace(Path file) {
        Scene scene = SceneFile.read(file);
        try (Simulation unbroken = Simulation.of(scene, CPU)) {
            unbroken.advance(scene.duration().orElseThrow() / 2);
            try (Simulation resumed = Simulation.of(scene, CPU, new Checkpoint(physical(unbroken.checkpoint())))) {
                unbroken.advance(2 / scene.frameRate());
                resumed.advance(2 / scene.frameRate());
                assertEquals(unbroken.health().healthy(), resumed.health().healthy());
                for (SceneObject object : unbroken.objects()) {
                    double apart = object.centroid()
                            .distance(resumed.object(object.name()).centroid());
                    assertEquals(0, apart, 0.01 * object.bounds().longestSide(), object.name());
                }
            }
        }
    }

    @Test
    void aFallGoesOnUnderAnotherGravityAndInAnotherMaterial() {
        Cloth sheet = Cloth.of("sheet", Mesh.grid(0.2, 0.2, 5, 5));
        Scene changed = Scene.empty().gravity(0, 0, 4).add(sheet.material("pet"));
        try (Simulation first = Simulation.of(Scene.empty().add(sheet), CPU)) {
            first.advance(0.5);
            try (Simulation second = Simulation.of(changed, CPU, first.checkpoint())) {
                second.advance(0.5);
                assertEquals(1, second.time(), 1e-12);
                assertEquals(
                        -9.81 * 0.5 + 4 * 0.5, second.cloth("sheet").velocity().z(), 0.03);
                assertEquals(List.of(), second.health().messages());
            }
        }
    }

    @Test
    void aCheckpointOfAnotherMeshIsRefusedAndChangesNothing() {
        Scene scene = Scene.empty().add(Body.sphere("ball", 0.01).position(0, 0, 1));
        try (Simulation coarse = Simulation.of(scene.add(Cloth.of("sheet", Mesh.grid(1, 1, 3, 4))), CPU);
                Simulation other = Simulation.of(scene.add(Cloth.of("sheet", Mesh.grid(1, 1, 4, 3))), CPU)) {
            other.step();
            Checkpoint before = other.checkpoint();
            InputException refusal = assertThrows(InputException.class, () -> other.restore(coarse.checkpoint()));
            assertEquals("cloth \"sheet\" has another mesh in the checkpoint.", refusal.getMessage());
            assertSameState(before, other.checkpoint(), "after the refusal");
        }
    }

    private static Map<String, Object> physical(Checkpoint checkpoint) {
        Map<String, Object> pieces = new TreeMap<>(checkpoint.pieces());
        pieces.keySet().removeIf(name -> name.startsWith("hints/"));
        return pieces;
    }

    static void assertSameState(Checkpoint expected, Checkpoint actual, String when) {
        List<String> differing = physical(expected).keySet().stream()
                .filter(name -> !Objects.deepEquals(
                        expected.pieces().get(name), actual.pieces().get(name)))
                .toList();
        assertEquals(List.of(), differing, when + ", these differ, so some state has no line in a keep method");
    }
}
