package org.muslin.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.muslin.Device;
import org.muslin.Simulation;
import org.muslin.export.Figure;
import org.muslin.export.Frame;
import org.muslin.input.InputException;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Body;
import org.muslin.scene.Cloth;
import org.muslin.scene.Motion;
import org.muslin.scene.Pin;
import org.muslin.scene.Scene;

class RecordingTest {
    /** Two triangles that share a side only once they are welded. */
    private static final Mesh SPLIT =
            Mesh.of(new double[] {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 0, 0, 1, 1, 0, 0, 1, 0}, new int[] {0, 1, 2, 3, 4, 5});

    private static final Scene SCENE = Scene.empty()
            .add(Cloth.of("wet sheet", SPLIT.weld().scale(0.1))
                    .position(0, 0, 1)
                    .pin(Pin.vertices(0)))
            .add(Body.box("box", 0.1, 0.2, 0.3).position(1, 2, 3))
            .add(Body.plane("floor").rotation(10, 0, 0))
            .add(Body.plane("lift").motion(Motion.NONE.move(1, 0, 0, 0.1)));

    @TempDir
    Path out;

    private List<Frame> run(Results.Options options) {
        List<Frame> frames = new ArrayList<>();
        try (Simulation simulation = Simulation.of(SCENE, Device.cpu().withThreads(1));
                Results results = Results.open(out, simulation, options)) {
            for (int i = 0; i < 4; i++) {
                simulation.advance(i == 0 ? 0 : 1 / 60.0);
                results.frame();
                frames.add(Frame.of(simulation));
            }
            results.finish(0);
        }
        return frames;
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRunPlaysBackAsItWasSimulatedWhicheverAxisIsUp(boolean yUp) {
        List<Frame> simulated = run(new Results.Options(List.of(MeshFormat.PC2), yUp));
        try (Recording recording = Recording.open(out)) {
            assertThat(recording.lastFrame()).isEqualTo(3);
            Frame frame = new Frame(recording.film().figures());
            for (int number : new int[] {3, 0, 2}) {
                Frame expected = simulated.get(number);
                assertThat(recording.read(number, frame).time()).isEqualTo(expected.time());
                for (int i = 0; i < expected.figures().size(); i++) {
                    assertThat(frame.positions(i)).containsExactly(expected.positions(i), within(1e-6));
                    assertThat(traits(frame.figures().get(i)))
                            .isEqualTo(traits(expected.figures().get(i)));
                }
            }
        }
    }

    private static List<Object> traits(Figure figure) {
        return List.of(figure.name(), figure.kind(), figure.movement(), figure.look());
    }

    @Test
    void aFolderThatCantBePlayedSaysWhy() throws IOException {
        assertRefused("holds no finished run");
        run(new Results.Options(List.of(), false));
        assertRefused("without --export none");
        run(Results.Options.DEFAULT);
        Files.write(out.resolve("lift.pc2"), new byte[40]);
        assertRefused("lift.pc2 doesn't hold the run's 4 frames");
        Files.writeString(out.resolve(".muslin-cast"), "version=1");
        assertRefused("is damaged");
    }

    private void assertRefused(String words) {
        assertThatThrownBy(() -> Recording.open(out))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(words);
    }
}
