package org.muslin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.muslin.check.Check;
import org.muslin.file.SceneFile;

/** The manual's examples work as they are printed. */
class ManualTest {
    @TempDir
    Path folder;

    private Path firstExample(String page, String language, String saveAs) throws IOException {
        String text = Files.readString(Path.of(System.getProperty("muslin.root"), "docs", page));
        Matcher block = Pattern.compile("(?s)```" + language + "\\R(.*?)```").matcher(text);
        assertThat(block.find()).isTrue();
        return Files.writeString(folder.resolve(saveAs), block.group(1));
    }

    @Test
    void theFirstProgramRunsOnPlainJavaAndLeavesTheSheetOnTheBall() throws IOException, InterruptedException {
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        firstExample("java.md", "java", "Drape.java").toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(java.waitFor()).as(output).isZero();
        Matcher height = Pattern.compile("middle is at z = (\\S+)").matcher(output);
        assertThat(height.find()).as(output).isTrue();
        // The ball's top is at 0.1, and the sheet starts at 0.12.
        assertThat(Double.parseDouble(height.group(1))).isBetween(0.1, 0.11);
        assertThat(output).contains("healthy: true");
    }

    @ParameterizedTest
    @ValueSource(strings = {"first-scene.md", "scenes.md", "bodies.md", "contact.md"})
    void theFirstSceneHasNoProblem(String page) throws IOException {
        Check check = Check.of(SceneFile.read(firstExample(page, "yaml", "first.yaml")));
        assertThat(check.problems()).isEmpty();
    }
}
