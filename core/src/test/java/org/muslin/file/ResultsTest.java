package org.muslin.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.muslin.Device;
import org.muslin.Simulation;
import org.muslin.file.Results.Options;
import org.muslin.input.InputException;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Body;
import org.muslin.scene.Cloth;
import org.muslin.scene.Pin;
import org.muslin.scene.Scene;
import org.muslin.scene.Sensor;

class ResultsTest {
    private static final Cloth SHEET =
            Cloth.of("sheet", Mesh.grid(0.1, 0.1, 4, 4)).position(0, 0, 1).velocity(0, 3, 0);
    private static final Scene SCENE = Scene.empty()
            .frameRate(10)
            .gravity(0, 0, 0)
            .add(SHEET)
            .add(Body.sphere("ball", 0.1))
            .add(Body.plane("floor"))
            .add(Sensor.probe("spot", "sheet", 0.01, 0, 1));

    @TempDir
    Path out;

    private static Simulation start(Scene scene) {
        return Simulation.of(scene, Device.cpu().withThreads(1));
    }

    private void run(Scene scene, int frames, Options options) {
        try (Simulation simulation = start(scene);
                Results results = Results.open(out, simulation, options)) {
            results.frame();
            for (int i = 0; i < frames; i++) {
                simulation.step();
                results.frame();
            }
            results.finish(1.5);
        }
    }

    private static List<String> files(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile)
                    .map(file -> folder.relativize(file).toString().replace('\\', '/'))
                    .filter(name -> !name.startsWith("earlier-") && !name.startsWith(".muslin-"))
                    .toList();
        }
    }

    private JsonNode summary() throws IOException {
        return new ObjectMapper().readTree(out.resolve("summary.json").toFile());
    }

    @Test
    void theSummaryAndTheProbeHoldTheMotion() throws IOException {
        run(SCENE, 2, Options.DEFAULT);
        assertThat(files(out))
                .containsExactlyInAnyOrder(
                        "summary.json", "final/sheet.obj", "final/ball.obj", "sheet.pc2", "sensors/spot.csv");
        JsonNode summary = summary();
        assertThat(summary.get("healthy").asBoolean()).isTrue();
        assertThat(summary.get("device").asText()).isEqualTo("cpu");
        assertThat(summary.get("frames").asInt()).isEqualTo(2);
        assertThat(summary.get("step_seconds").asDouble()).isEqualTo(1.5);
        assertThat(summary.at("/objects/sheet/centroid/1").asDouble()).isCloseTo(0.6, within(1e-5));
        assertThat(summary.at("/objects/sheet/velocity/1").asDouble()).isCloseTo(3, within(1e-3));
        assertThat(summary.at("/objects/sheet/bounds/1/1").asDouble()).isCloseTo(0.65, within(1e-5));
        assertThat(summary.at("/objects/ball/at_rest").asBoolean()).isTrue();
        List<String> rows = Files.readAllLines(out.resolve("sensors/spot.csv"));
        assertThat(rows).hasSize(4).startsWith("time,x,y,z,dx,dy,dz");
        assertThat(Stream.of(rows.get(3).split(","))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .containsExactly(new double[] {0.2, 0.01, 0.6, 1, 0, 0.6, 0}, within(1e-5));
    }

    @Test
    void theCacheHasEveryFrameAndAgreesWithTheObjWithYUp() throws IOException {
        run(SCENE, 2, new Options(List.of(MeshFormat.values()), true));
        ByteBuffer cache =
                ByteBuffer.wrap(Files.readAllBytes(out.resolve("sheet.pc2"))).order(ByteOrder.LITTLE_ENDIAN);
        assertThat(cache.capacity()).isEqualTo(32 + 3 * 16 * 12);
        assertThat(List.of(cache.getInt(12), cache.getInt(16), cache.getInt(28)))
                .containsExactly(1, 16, 3);
        double[] last = Mesh.read(out.resolve("final/sheet.obj")).positions();
        assertThat(new Vector3d(last).distance(-0.05, 1, -0.55)).isLessThan(1e-5);
        for (int i = 0; i < last.length; i++) {
            assertThat(cache.getFloat(32 + 2 * 16 * 12 + 4 * i)).isEqualTo((float) last[i]);
        }
        assertThat(out.resolve("frames/sheet_0002.obj")).hasSameTextualContentAs(out.resolve("final/sheet.obj"));
    }

    @Test
    void whatTheCheckFoundReachesTheSummary() throws IOException {
        run(Scene.empty().add(SHEET.pin(Pin.vertices())).add(Body.sphere("ball", 2)), 0, Options.DEFAULT);
        assertThat(summary().get("healthy").asBoolean()).isFalse();
        assertThat(summary().get("problems").toString()).contains("inside body");
        assertThat(summary().get("warnings").toString()).contains("holds nothing");
    }

    @Test
    void anEarlierRunMovesAsideWholeAndTheUsersFilesStay() throws IOException {
        run(SCENE, 2, new Options(List.of(MeshFormat.values()), false));
        Files.writeString(out.resolve("final.png"), "picture");
        Files.writeString(out.resolve("frames/0001.png"), "picture");
        List<String> first = files(out);
        List<String> users = List.of("notes.txt", "walk.pc2", "final/mine.obj", "frames/sheet_notes.obj");
        for (String name : users) {
            Files.writeString(out.resolve(name), name);
        }
        Scene other = Scene.empty().add(Cloth.of("other", SHEET.mesh()));
        run(other, 0, new Options(List.of(), false));
        assertThat(files(out.resolve("earlier-1"))).containsExactlyInAnyOrderElementsOf(first);
        assertThat(files(out)).hasSize(6).containsAll(users).contains("summary.json", "final/other.obj");
        run(other, 0, Options.DEFAULT);
        assertThat(files(out.resolve("earlier-2"))).containsExactlyInAnyOrder("summary.json", "final/other.obj");
    }

    @Test
    void aUsersFileInTheWayStopsTheRunAndChangesNothing() throws IOException {
        for (String name : List.of("summary.json", "final.png", "sheet.pc2", "final")) {
            Path file = Files.writeString(out.resolve(name), "mine");
            assertThatThrownBy(() -> run(SCENE, 0, Options.DEFAULT))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining(name + " is in the way");
            assertThat(file).hasContent("mine");
            Files.delete(file);
            assertThat(out).isEmptyDirectory();
        }
    }

    @Test
    void aRunInProgressKeepsItsFolderAndIsMovedAsideIfItNeverFinishes() throws IOException {
        try (Simulation simulation = start(SCENE);
                Results results = Results.open(out, simulation, Options.DEFAULT)) {
            results.frame();
            assertThatThrownBy(() -> run(SCENE, 0, Options.DEFAULT)).hasMessageContaining("another run");
        }
        run(SCENE, 0, Options.DEFAULT);
        assertThat(files(out.resolve("earlier-1"))).containsExactlyInAnyOrder("sheet.pc2", "sensors/spot.csv");
    }
}
