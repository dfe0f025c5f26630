package org.muslin.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ValidateCommandTest {
    @TempDir
    Path folder;

    @Test
    void aResultStandsBesideItsReferenceToleranceAndVerdict() {
        Outcome outcome = Outcome.of("validate", "--quick", "--device", "cpu", "plate/bridge");

        assertThat(outcome.hasStatus(0).out())
                .containsPattern("plate/bridge/\\S+ \\(.* s, healthy\\)")
                .containsPattern("0\\.01309 +3 % +pass")
                .contains("1 of 1 cases passed");
    }

    @Test
    void namesSelectByWholeParts() {
        assertThat(Outcome.of("validate", "--list", "cantilever/1", "swing")
                        .hasStatus(0)
                        .out()
                        .lines())
                .hasSize(5)
                .allMatch(name -> name.startsWith("cantilever/1/") || name.equals("swing"));
    }

    @Test
    void badArgumentsAreRefusedBeforeAnythingRuns() {
        Outcome.of("validate", "plates").isRefused("\"plates\"", "\"plate\"");
        Outcome.of("validate", "--quick", "speed").isRefused("no quick size");
        Outcome.of("validate", "--device", "abacus").isRefused("abacus");
        Outcome.of("validate", "--report", folder).isRefused("Markdown");
    }

    @Test
    void aReportReplacesItsResultsAndKeepsTheRestOfThePage() throws IOException {
        Path page = Files.writeString(folder.resolve("my page.md"), "Before.\n");
        Outcome.of("validate", "--quick", "--device", "cpu", "--report", page, "plate/bridge")
                .hasStatus(0);
        Files.writeString(page, Files.readString(page) + "After.\n");

        Outcome.of("validate", "--quick", "--device", "cpu", "--report", page, "end-shear")
                .hasStatus(0);

        assertThat(Files.readString(page))
                .startsWith("Before.\n")
                .endsWith("After.\n")
                .contains("| 6.698 m | 3 % | pass |", "(<my page/end-shear.png>)")
                .doesNotContain("plate/bridge");
        assertThat(ImageIO.read(folder.resolve("my page/end-shear.png").toFile()))
                .isNotNull();
    }
}
