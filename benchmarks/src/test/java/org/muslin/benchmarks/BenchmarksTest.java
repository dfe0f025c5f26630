package org.muslin.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.muslin.backend.Kernel;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Cloth;

class BenchmarksTest {
    @TempDir
    Path folder;

    @Test
    void aSectionReplacesOnlyItsOwnResultsAndSaysWhichPeerIsMissing() throws IOException {
        Path page = Files.writeString(
                folder.resolve("speed.md"),
                "Before\n<!-- The results of swing -->\nstale\n<!-- End of swing -->\nAfter\n");
        int status = Main.commandLine()
                .execute(
                        "swing",
                        "--largest=36",
                        "--frames=2",
                        "--warm-up=0",
                        "--threads=1",
                        "--blender=" + folder.resolve("absent"),
                        "--out=" + folder,
                        "--report=" + page);
        assertThat(status).isZero();
        assertThat(page)
                .content()
                .startsWith("Before\n")
                .endsWith("After\n")
                .contains("| Muslin", "Blender did not run", "--frames 2")
                .doesNotContain("stale");
        assertThat(folder.resolve("speed/swing.png")).isNotEmptyFile();
        JsonNode muslin = new ObjectMapper()
                .readTree(folder.resolve("swing.json").toFile())
                .at("/rows/0");
        assertThat(muslin.get("Healthy").asBoolean()).isTrue();
        assertThat(muslin.get("Strain (%)").asDouble()).isBetween(1e-6, 0.25);
    }

    @Test
    void aMissingSceneIsRefusedBeforeAnythingRuns() {
        assertThat(Main.commandLine().execute("swing", "--scene=absent.yaml", "--out=" + folder.resolve("out")))
                .isEqualTo(2);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void theJudgeKeepsTheWorstFramesMeanStrain() {
        Cloth cloth = Cloth.of("sheet", Mesh.grid(1, 1, 4, 4));
        Judge judge = new Judge(cloth);
        judge.see(1, Arrays.stream(cloth.startPositions()).map(x -> 0.99 * x).toArray());
        judge.see(2, cloth.startPositions());
        assertThat(judge.verdict().strain()).isCloseTo(0.01, within(1e-12));
        assertThat(judge.verdict().accurate()).isFalse();
    }

    @Test
    void aSheetThatStaysPutMissesTheSwing() {
        Cloth cloth = Cloth.of("sheet", Mesh.grid(1, 1, 4, 4));
        Judge judge = new Judge(cloth);
        judge.see(14, cloth.startPositions());
        assertThat(judge.verdict().accurate()).isTrue();
        judge.see(15, cloth.startPositions());
        assertThat(judge.verdict().early()).isCloseTo(Math.hypot(0.095, 0.243), within(1e-12));
        assertThat(judge.verdict().accurate()).isFalse();
    }

    @Test
    void anIrregularSheetCoversTheSquareOnceInNoOrder() {
        Mesh mesh = new Sheet(30, Sheet.Pattern.IRREGULAR, Sheet.Play.SWING).irregular();
        double[] xyz = mesh.positions();
        int[] triangles = mesh.triangles();
        assertThat(Geometry.area(xyz, triangles)).isCloseTo(1, within(1e-12));
        assertThat(IntStream.range(0, mesh.triangleCount()))
                .allMatch(t -> Geometry.areaNormal(xyz, triangles, t).z() > 0);
        // Two random numbers under n differ by n / 3 on average.
        assertThat(IntStream.range(0, mesh.triangleCount())
                        .map(t -> Math.abs(triangles[3 * t] - triangles[3 * t + 1]))
                        .average()
                        .orElseThrow())
                .isCloseTo(300, within(30.0));
    }

    @Test
    void everyKernelStaysWithinItsMadeUpBuffers() {
        StageBenchmark.Device device = new StageBenchmark.Device();
        device.target = "scalar-1";
        device.rows = 70;
        device.open();
        assertThat(Kernel.values()).allSatisfy(kernel -> {
            StageBenchmark.Launch launch = new StageBenchmark.Launch();
            launch.kernel = kernel;
            launch.bind(device);
            new StageBenchmark().kernel(device, launch);
        });
        device.close();
    }
}
