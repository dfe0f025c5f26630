package org.muslin.file;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.muslin.testing.Needs;
import org.yaml.snakeyaml.Yaml;

class SceneSchemaTest {
    private static final JsonSchema SCHEMA =
            JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7).getSchema(SceneSchema.text());

    private static List<String> faults(String yaml) {
        Object tree = new Yaml().load(yaml);
        return SCHEMA.validate(new ObjectMapper().valueToTree(tree)).stream()
                .map(Object::toString)
                .toList();
    }

    @Test
    void everyBuiltInSceneIsValid() {
        assertThat(Scenes.names())
                .allSatisfy(name -> assertThat(faults(Scenes.text(name))).isEmpty());
    }

    @Test
    void everyOutsideSceneIsValid() throws IOException {
        try (Stream<Path> files = Files.list(Needs.shared().resolve("scenes"))) {
            assertThat(files)
                    .allSatisfy(
                            file -> assertThat(faults(Files.readString(file))).isEmpty());
        }
    }

    @Test
    void whatTheReaderForgivesIsValid() {
        assertThat(faults("""
                duration: "3e0"
                air:
                sensors:
                cloths: [{name: 7, mesh: {file: a.obj, up: Y, weld: "Yes"}, material: PET}]
                """)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "settle: 1|duration",
                "{duration: 1 s}|duration",
                "{duration: 1, gravity: [0, 1]}|gravity",
                "{duration: 1, cloths: [{name: a, postion: [0, 0, 1]}]}|postion",
                "{duration: 1, bodies: [{name: a, sphere: {}}]}|radius",
                "{duration: 1, solver: {start: early}}|start"
            })
    void aFaultIsNamed(String yaml, String key) {
        assertThat(faults(yaml)).singleElement().asString().contains(key);
    }

    @Test
    void thePublishedSchemaIsCurrent() throws IOException {
        Path published = Path.of(System.getProperty("muslin.root"), "docs", "scene.schema.json");
        assertThat(Files.readString(published).replace("\r", "").equals(SceneSchema.text()))
                .as("run ./muslin schema > docs/scene.schema.json")
                .isTrue();
    }
}
