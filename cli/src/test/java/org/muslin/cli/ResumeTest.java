package org.muslin.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Timeout(600)
class ResumeTest {
    private static final int FRAMES = 24;
    private static final String SIZE = "32x32";
    private static final String SCENE = """
            duration: 1
            settle: 0.05
            cloths:
              - name: sheet
                grid: {size: [0.2, 0.2], vertices: [9, 9]}
                pins: [{vertices: [0], motion: [{time: 1, move: [0.15, 0.1, 0.03]}]}]
            bodies:
              - {name: wedge, mesh: {file: wedge.obj}, position: [0, 0, -0.02]}
              - {name: floor, plane: {}, position: [0, 0, -0.02]}
            sensors:
              - {name: tip, probe: {object: sheet, at: [0.1, 0.1, 0]}}
            """;
    private static final String WEDGE =
            "v -.03 -.02 0\nv .03 -.02 0\nv 0 .03 0\nv 0 0 .015\nf 1 2 4\nf 2 3 4\nf 3 1 4\n";

    @TempDir
    Path folder;

    private Path scene;
    private Path out;

    @BeforeEach
    void writeScene() throws IOException {
        Files.writeString(folder.resolve("wedge.obj"), WEDGE);
        scene = Files.writeString(folder.resolve("s.yaml"), SCENE);
        out = folder.resolve("out");
    }

    private List<String> command(Path into, String... more) {
        return Stream.concat(
                        Stream.of("run", scene, "--out", into, "--device", "cpu", "--threads", 1, "--size", SIZE),
                        Stream.of(more))
                .map(Object::toString)
                .toList();
    }

    private Outcome run(Path into, String... more) {
        return Outcome.of(command(into, more).toArray());
    }

    private void lasting(double seconds) throws IOException {
        Files.writeString(scene, SCENE.replace("duration: 1", "duration: " + seconds));
    }

    /** A hash of every result, without the lines that give the wall clock. */
    private static Map<String, Integer> results(Path run) throws IOException {
        Map<String, Integer> hashes = new TreeMap<>();
        try (Stream<Path> files = Files.walk(run)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String name = run.relativize(file).toString();
                if (name.startsWith(".muslin") || name.equals("checkpoint.zip")) continue;
                // A GLB is made again from the floats of the PC2, so its last digits may differ.
                if (name.endsWith(".glb")) {
                    hashes.put(name, Math.round(Files.size(file) / 1e4f));
                    continue;
                }
                hashes.put(
                        name,
                        name.equals("summary.json")
                                ? Files.readString(file)
                                        .replaceAll("step_seconds.*", "")
                                        .hashCode()
                                : Arrays.hashCode(Files.readAllBytes(file)));
            }
        }
        return hashes;
    }

    private Map<String, Integer> unbroken(String... options) throws IOException {
        run(folder.resolve("unbroken"), options).hasStatus(0);
        return results(folder.resolve("unbroken"));
    }

    @Test
    void aRunMadeLongerEqualsOneThatWasLongFromTheStart() throws IOException {
        lasting(0.1);
        run(out, "--export", "obj,glb", "--up", "y").hasStatus(0);
        Files.writeString(
                scene,
                "# Longer\n" + SCENE.replace("duration: 1", "duration: 0.3").replace("0.05", "\"5e-2\""));
        assertThat(run(out, "--resume").hasStatus(0).out()).contains("Resuming at frame 6");
        assertThat(results(out)).isEqualTo(unbroken("--export", "obj,glb", "--up", "y"));
    }

    @Test
    void anyOtherChangeIsRefusedByNameAndLosesNothing() throws IOException {
        run(out, "--resume").isRefused("no run in");
        lasting(0.05);
        run(out).hasStatus(0);
        Map<String, Integer> before = results(out);
        run(out, "--resume", "--up", "y").isRefused("another --up");
        lasting(0.03);
        run(out, "--resume").isRefused("has reached 0.05 s");
        Files.writeString(scene, SCENE.replace("0.15", "0.151"));
        run(out, "--resume").isRefused("has changed", "cloths[0].pins[0].motion[0].move");
        lasting(1);
        Files.writeString(folder.resolve("wedge.obj"), WEDGE.replace(".015", ".016"));
        run(out, "--resume").isRefused("has changed", "bodies[0].mesh.file");
        Files.writeString(folder.resolve("wedge.obj"), WEDGE);
        Path cache = Files.move(out.resolve("sheet.pc2"), folder.resolve("moved"));
        run(out, "--resume").isRefused("sheet.pc2", "missing");
        Files.move(cache, out.resolve("sheet.pc2"));
        byte[] checkpoint = Files.readAllBytes(out.resolve("checkpoint.zip"));
        Files.write(out.resolve("checkpoint.zip"), Arrays.copyOf(checkpoint, checkpoint.length / 2));
        run(out, "--resume").isRefused("checkpoint.zip is damaged");
        assertThat(results(out)).isEqualTo(before);
    }

    private Process start(List<String> prefix, String... options) throws IOException {
        List<String> command = new ArrayList<>(prefix);
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(command(out, options));
        return new ProcessBuilder(command).redirectErrorStream(true).start();
    }

    /** Returns at some moment after the frame has been written, or when the run has ended. */
    private void await(int frame, Process run) throws InterruptedException {
        Path file = out.resolve("frames/sheet_%04d.obj".formatted(frame));
        while (run.isAlive() && Files.notExists(file)) Thread.sleep(1);
    }

    /** Set muslin.kills to try more moments. */
    @Test
    void aRunThatIsKilledResumesToTheSameResult() throws Exception {
        lasting(FRAMES / 60.0);
        Map<String, Integer> expected = unbroken("--export", "obj,glb");
        Random random = new Random(1);
        for (int kill = 0; kill < Integer.getInteger("muslin.kills", 1); kill++) {
            out = folder.resolve("killed " + kill);
            Process run = start(List.of(), "--export", "obj,glb", "--checkpoint", kill % 2 == 0 ? "0" : "0.2");
            await(random.nextInt(FRAMES + 1), run);
            Thread.sleep(random.nextInt(30));
            run.destroyForcibly().waitFor();
            run(out, "--resume").hasStatus(0);
            assertThat(results(out)).as("kill " + kill).isEqualTo(expected);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aRunThatIsAskedToEndSavesItsPlace() throws Exception {
        lasting(1000);
        Process run = start(List.of(), "--export", "obj", "--checkpoint", "1e6");
        await(3, run);
        run.toHandle().destroy();
        String said = new String(run.getInputStream().readAllBytes(), UTF_8);
        assertThat(run.waitFor()).as(said).isEqualTo(1);
        int frame = Integer.parseInt(said.replaceAll("(?s).*Stopped at frame (\\d+).*", "$1"));
        lasting((frame + 3) / 60.0);
        assertThat(run(out, "--resume").hasStatus(0).out()).contains("Resuming at frame " + frame + ".");
        assertThat(results(out)).isEqualTo(unbroken("--export", "obj"));
    }

    /** A limit on a file's size fails a write part of the way through, as a full disk does. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFailedWriteIsOneLineAndLeavesARunToResume() throws Exception {
        lasting(100);
        Process run = start(List.of("bash", "-c", "ulimit -f 64; exec \"$@\"", "-"), "--checkpoint", "1e6");
        String said = new String(run.getInputStream().readAllBytes(), UTF_8);
        assertThat(run.waitFor()).as(said).isEqualTo(1);
        assertThat(said)
                .contains("muslin: results can't be written", "--resume")
                .doesNotContain("Exception");
        assertThat((Files.size(out.resolve("sheet.pc2")) - 32) % (9 * 9 * 12))
                .as("bytes after the last whole frame")
                .isZero();
        assertThat(Files.readString(out.resolve("sensors/tip.csv"))).endsWith("\n");
        lasting(0.2);
        run(out, "--resume").hasStatus(0);
        assertThat(results(out)).isEqualTo(unbroken());
    }

    @Test
    void autoGoesOnWithTheCpuWhenItsGpuIsLost() throws Exception {
        lasting(0.2);
        Map<String, Integer> expected = unbroken("--export", "obj");
        Object[] command = {
            "run", scene, "--out", out, "--export", "obj", "--checkpoint", 0, "--threads", 1, "--size", SIZE
        };
        Outcome run = LosingGpu.during(folder, out.resolve("frames/sheet_0005.obj"), () -> Outcome.of(command));
        assertThat(run.hasStatus(0).err()).contains("the GPU was lost, so the run goes on from its last checkpoint");
        assertThat(run.out()).contains("Running on opencl:99", "Running on cpu", "Resuming at frame");
        assertThat(Files.readString(out.resolve("summary.json"))).contains("the GPU was lost: it fell off the bus");
        expected.put("summary.json", results(out).get("summary.json"));
        assertThat(results(out)).isEqualTo(expected);
    }
}
