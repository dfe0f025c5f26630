package org.muslin.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.muslin.testing.Needs;

class RunCommandTest {
    private static final double FALLEN_TO = 1 - 9.81 * 0.1 * 0.1 / 2;

    @TempDir
    Path folder;

    private Path scene;
    private Path out;

    @BeforeEach
    void writeScene() throws IOException {
        scene = Files.writeString(folder.resolve("my fall.yaml"), Outcome.FALL);
        out = folder.resolve("my results");
    }

    @Test
    void aRunReportsAndWritesAFreeFall() throws IOException {
        Outcome run = Outcome.of("run", scene, "--out", out, "--device", "cpu", "--threads", 1)
                .hasStatus(0);
        assertThat(run.out()).contains("cpu", "6 frames", "sheet", "Healthy", out.toString());
        assertThat(summary().at("/objects/sheet/centroid/2").asDouble()).isCloseTo(FALLEN_TO, within(1e-3));
        assertThat(summary().get("step_seconds").asDouble()).isPositive();
        assertThat(out.resolve("sheet.pc2")).exists();
        assertThat(out.resolve("frames")).doesNotExist();
    }

    @Test
    void exportAndUpChooseTheFiles() throws IOException {
        Outcome.of("run", scene, "--out", out, "--export", "obj,none", "--up", "y")
                .hasStatus(0);
        assertThat(out.resolve("sheet.pc2")).doesNotExist();
        assertThat(out.resolve("frames").toFile().list()).hasSize(7).contains("sheet_0000.obj", "sheet_0006.obj");
        assertThat(Files.readAllLines(out.resolve("final/sheet.obj")))
                .filteredOn(line -> line.startsWith("v "))
                .hasSize(36)
                .allSatisfy(line ->
                        assertThat(Double.parseDouble(line.split(" ", -1)[2])).isCloseTo(FALLEN_TO, within(1e-3)));
    }

    @Test
    void picturesShowEveryFrameAndTheEnd() throws IOException {
        Outcome run = Outcome.of("run", scene, "--out", out, "--export", "png", "--size", "320x240");
        Needs.device(!run.err().contains("needs OpenGL"), "OpenGL");
        run.hasStatus(0);
        assertThat(out.resolve("frames").toFile().list()).hasSize(7).contains("0000.png", "0006.png");
        int middle = ImageIO.read(out.resolve("final.png").toFile()).getRGB(160, 120);
        assertThat((middle >> 16) & 0xFF).as("the red of the first cloth").isGreaterThan(2 * (middle & 0xFF));
    }

    @Test
    void anUnhealthyRunIsWrittenAndSaysSo() throws IOException {
        Files.writeString(scene, Outcome.FALL + """
                    material: {base: cotton, max_strain: 1e-9}
                    pins: [{vertices: [0]}]
                """);
        Outcome run = Outcome.of("run", scene, "--out", out).hasStatus(3);
        assertThat(run.out()).contains("UNHEALTHY", summary().at("/problems/0").asText());
        assertThat(out.resolve("final/sheet.obj")).exists();
    }

    @Test
    void aMissingFileIsNamed() {
        Outcome.of("run", folder.resolve("absent.yaml")).isRefused("absent.yaml");
        Outcome.of("run", "drap").isRefused("drap", "drape");
    }

    @Test
    void anUnknownKeyGivesItsLineAndTheNearest() throws IOException {
        Files.writeString(scene, Outcome.FALL + "    materal: silk\n");
        Outcome.of("run", scene, "--out", out).isRefused("fall.yaml:6", "materal", "material");
        assertThat(out).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({
        "--device, opencl:99, there is no",
        "--device, cuda, cuda",
        "--threads, 0, threads",
        "--threads, many, many",
        "--export, gif, gif",
        "--export, 'pc2,none', none",
        "--up, x, --up",
        "--thread, 2, --threads"
    })
    void aBadOptionIsRefusedBeforeAnythingIsWritten(String option, String value, String named) {
        Outcome.of("run", scene, "--out", out, option, value).isRefused(named);
        assertThat(out).doesNotExist();
    }

    private JsonNode summary() throws IOException {
        return new ObjectMapper().readTree(out.resolve("summary.json").toFile());
    }
}
