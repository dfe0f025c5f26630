package org.muslin;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.muslin.file.SavedRun;
import org.muslin.file.SceneFile;
import org.muslin.scene.Scene;

/** Runs that earlier releases stored. Never write these files again: users have ones like them. */
class StoredCheckpointTest {
    @ParameterizedTest
    @ValueSource(strings = "format-1")
    void aStoredRunOpensWholeAndGoesOn(String name) throws URISyntaxException {
        Path folder = Path.of(
                Objects.requireNonNull(getClass().getResource("stored/" + name)).toURI());
        Scene scene = SceneFile.read(folder.resolve("scene.yaml"));
        Checkpoint stored = SavedRun.read(folder, SceneFile.fingerprint(folder.resolve("scene.yaml")))
                .orElseThrow()
                .state();
        try (Simulation simulation = Simulation.of(scene, Device.cpu().withThreads(1), stored)) {
            Map<String, Object> restored = simulation.checkpoint().pieces();
            // Without its hints a run starts its watch on the energy afresh.
            assertThat(stored.pieces().keySet())
                    .filteredOn(piece -> !piece.matches("hints/.*|notes|health/least_energy"))
                    .hasSizeGreaterThan(30)
                    .filteredOn(piece -> !Objects.deepEquals(stored.pieces().get(piece), restored.get(piece)))
                    .as("the pieces that were lost")
                    .isEmpty();
            simulation.advance(0.05);
            assertThat(simulation.time()).isGreaterThan(stored.time());
            assertThat(simulation.health().messages()).isEmpty();
        }
    }
}
