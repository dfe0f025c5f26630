package org.muslin.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.muslin.input.InputException;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Body;
import org.muslin.scene.Scene;

class AnimationTest {
    private static final String MESH = "file: walk_0001.obj, group: hero, scale: 0.1, up: y";

    @TempDir
    Path folder;

    private Path cache;

    /** A triangle that rises by 1 along y in each frame, after a vertex of another group. */
    @BeforeEach
    void export() throws IOException {
        for (int f = 0; f < 3; f++) {
            String obj = "v 9 9 9\nv 0 Y 0\nv 1 Y 0\nv 0 Y 1\ng prop\nf 1 2 3\ng hero\nf 2 3 4\n";
            Files.writeString(frame(f), obj.replace("Y", "" + f));
        }
        cache = folder.resolve("walk.pc2");
        try (PointCache out = new PointCache(cache, Mesh.read(frame(0)))) {
            for (int f = 0; f < 3; f++) {
                out.add(Mesh.read(frame(f)).positions());
            }
        }
    }

    private Path frame(int f) {
        return folder.resolve("walk_000" + (f + 1) + ".obj");
    }

    private Scene read(String objects) throws IOException {
        return SceneFile.read(Files.writeString(folder.resolve("s.yaml"), "duration: 1\n" + objects));
    }

    private Body body(String file) throws IOException {
        return read("bodies: [{name: b, mesh: {" + MESH + "}, position: [1, 0, 0], animation: {file: " + file
                        + ", frame_rate: 2}}]")
                .body("b");
    }

    private void assertRefused(String file, String cause) {
        assertThatThrownBy(() -> body(file))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("s.yaml:2", cause);
    }

    private void patchCache(int at, int value) throws IOException {
        byte[] bytes = Files.readAllBytes(cache);
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(at, value);
        Files.write(cache, bytes);
    }

    @Test
    void framesAreCutScaledAndStoodUpLikeTheMeshThenInterpolatedAndHeld() throws IOException {
        for (Body body : Arrays.asList(body("walk.pc2"), body("walk_####.obj"))) {
            assertThat(body.keyTimes()).containsExactly(0.5, 1);
            assertThat(body.lastChange()).isEqualTo(1);
            assertThat(body.vertices(0.75))
                    .containsExactly(new double[] {1, 0, .15, 1.1, 0, .15, 1, -.1, .15}, within(1e-12));
            assertThat(body.vertices(7)[2]).isEqualTo(0.2);
        }
    }

    @Test
    void aCacheOfEverySecondFrameTakesTwiceAsLong() throws IOException {
        patchCache(24, Float.floatToIntBits(2));
        assertThat(body("walk.pc2").keyTimes()).containsExactly(1, 2);
    }

    @Test
    void aRestShapeIsCutScaledAndStoodUpLikeTheMesh() throws IOException {
        Scene scene = read("cloths: [{name: c, mesh: {" + MESH + ", rest: walk_0002.obj}}]");
        assertThat(scene.cloths().get(0).restPositions())
                .containsExactly(new double[] {0, 0, .1, .1, 0, .1, 0, -.1, .1}, within(1e-12));
    }

    @Test
    void aFaultyCacheIsRefusedWithItsCause() throws IOException {
        patchCache(32, Float.floatToIntBits(Float.NaN));
        assertRefused("walk.pc2", "not finite");
        patchCache(28, 4);
        assertRefused("walk.pc2", "promises 4 frames, and holds 3");
        patchCache(16, Integer.MAX_VALUE);
        assertRefused("walk.pc2", "vertices, but the mesh has 4");
        patchCache(0, 0);
        assertRefused("walk.pc2", "not a PC2");
    }

    @Test
    void aCacheTooLargeForTheHeapIsRefusedUnread() throws IOException {
        int frames = (int) (Runtime.getRuntime().maxMemory() / 400);
        patchCache(28, frames);
        try (RandomAccessFile sparse = new RandomAccessFile(cache.toFile(), "rw")) {
            sparse.setLength(32 + 48L * frames);
        }
        assertRefused("walk.pc2", "-Xmx");
    }

    @Test
    void aFaultySequenceIsRefusedWithItsCause() throws IOException {
        assertRefused("run_##.obj", "no such file");
        assertRefused("walk_0001.obj", "####");
        Files.copy(frame(2), folder.resolve("late_1.obj"));
        assertRefused("late_#.obj", "first frame is up to 0.2 m from the mesh");
        Files.writeString(frame(1), "v 0 0 0\n");
        assertRefused("walk_####.obj", "walk_0002.obj has 1 vertices");
        Files.delete(frame(1));
        assertRefused("walk_####.obj", "but not 2");
    }
}
