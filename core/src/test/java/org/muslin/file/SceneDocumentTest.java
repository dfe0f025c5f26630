package org.muslin.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.muslin.material.Library;
import org.muslin.material.Material;
import org.muslin.scene.Air;
import org.muslin.scene.Scene;

class SceneDocumentTest {
    private static final String COMMENTED = """
            # Two sheets.
            duration: 2   # seconds
            contact: &grip {friction: 0.3}
            cloths:
              # The upper one.
              - &first
                name: a
                grid: {size: [1, 1], cell: 0.5}   # coarse
                material: wool  # for now
                contact: *grip
              - <<: *first
                name: b
            """;

    private static final String JSON = """
            {
            \t"duration": 2,
            \t"cloths": [
            \t\t{"name": "a", "grid": {"size": [1, 1], "cell": 0.5}, "contact": {"friction": 0.3}},
            \t\t{"name": "b", "grid": {"size": [1, 1], "cell": 0.5}, "material": "wool"}
            \t]
            }
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {COMMENTED, JSON})
    void aTunedCopyReadsBackWithItsChangesAndNoOthers(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("my.yaml"), text);
        SceneDocument document = SceneDocument.of(file);
        Scene scene = document.load();
        Material material = Material.named("silk").damping(1e-5).maxStrain(0.1);
        Scene tuned = scene.gravity(0, 0, -1.6)
                .air(Air.STILL.wind(3, 0, 0))
                .contact(scene.contact().friction(0.9))
                .replace(scene.cloths().get(0).material(material));

        Scene read = SceneFile.read(document.saveTuned(tuned));
        assertThat(read.gravity()).isEqualTo(tuned.gravity());
        assertThat(read.air()).isEqualTo(tuned.air());
        assertThat(read.contact()).isEqualTo(tuned.contact());
        assertThat(read.cloths().get(0).material()).isEqualTo(material);
        assertThat(read.cloths().get(0).contact().orElseThrow().friction()).isEqualTo(0.3);
        assertThat(read.cloths().get(1).material()).isEqualTo(Material.named("wool"));
        assertThat(file).hasContent(text);
    }

    @Test
    void copiesKeepCommentsAndNeverReplaceOneAnother() throws IOException {
        SceneDocument document = SceneDocument.of(Files.writeString(folder.resolve("my.yaml"), COMMENTED));
        Scene scene = document.load();
        Path first = document.saveTuned(scene.replace(scene.cloths().get(1).material("denim")));
        assertThat(first)
                .hasFileName("my-tuned.yaml")
                .content()
                .contains("# Two sheets.", "# coarse", "material: denim");
        assertThat(document.saveTuned(scene)).hasFileName("my-tuned-2.yaml");
    }

    @Test
    void aMaterialThatIsNotTheLibrarysKeepsAllItsValues() {
        Path file = Path.of("my.yaml");
        Scene scene = SceneFile.read(COMMENTED, file);
        for (Library.Entry entry : Library.entries()) {
            Material changed = entry.material().damping(0.123);
            String tuned = Tuning.apply(
                    COMMENTED, scene, scene.replace(scene.cloths().get(0).material(changed)));
            assertThat(SceneFile.read(tuned, file).cloths().get(0).material()).isEqualTo(changed);
        }
    }

    @Test
    void everyBuiltInSceneSurvivesTuning() {
        for (String name : Scenes.names()) {
            Scene scene = Scenes.load(name);
            String tuned = Tuning.apply(Scenes.text(name), scene, scene.gravity(0, 0, -1));
            assertThat(SceneFile.read(tuned, Path.of(name)).gravity().z()).isEqualTo(-1);
        }
    }
}
