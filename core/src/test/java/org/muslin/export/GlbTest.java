package org.muslin.export;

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
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.muslin.Device;
import org.muslin.Simulation;
import org.muslin.file.Results;
import org.muslin.input.InputException;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Body;
import org.muslin.scene.Cloth;
import org.muslin.scene.Motion;
import org.muslin.scene.Pin;
import org.muslin.scene.Scene;

/** Plays the file by the rules of glTF 2.0, and compares it with the simulation. */
class GlbTest {
    private static final String NAME = "l'été 100%";
    private static final Scene SCENE = Scene.empty()
            .duration(0.1)
            .add(Cloth.of(NAME, Mesh.grid(0.1, 0.1, 4, 4)).position(0, 0, 1).pin(Pin.vertices(0)))
            .add(Body.box("box", 0.1, 0.2, 0.3)
                    .position(1, 2, 3)
                    .motion(Motion.NONE.key(0.1, new Vector3d(1, 0, 0), new Vector3d(0, 30, 400))))
            .add(Body.plane("floor"));

    @TempDir
    Path out;

    private JsonNode index;
    private ByteBuffer data;

    @ParameterizedTest
    @ValueSource(ints = {6, 2})
    void theLastKeyIsWhereTheRunEndedWithYUpEvenIfItEndedEarly(int frames) throws IOException {
        try (Simulation simulation = Simulation.of(SCENE, Device.cpu().withThreads(1))) {
            try (Results results = Results.open(out, simulation, new Results.Options(List.of(new Glb()), false))) {
                results.frame();
                while (simulation.frame() < frames) {
                    simulation.step();
                    results.frame();
                }
            }
            read();
            assertThat(index.at("/nodes").findValuesAsText("name")).containsExactly(NAME, "box");
            assertThat(floats("/animations/0/samplers/0/input", 1))
                    .hasSize(frames + 1)
                    .endsWith(frames / 60f);

            double[] weights = floats("/animations/0/samplers/0/output", 1);
            double[] sheet = floats("/meshes/0/primitives/0/attributes/POSITION", 3);
            for (int target = 0; target <= frames; target++) {
                double[] delta = floats("/meshes/0/primitives/0/targets/" + target + "/POSITION", 3);
                for (int i = 0; i < sheet.length; i++) sheet[i] += weights[frames * (frames + 1) + target] * delta[i];
            }
            assertThat(sheet).containsExactly(yUp(simulation.cloth(NAME).positions()), within(1e-6));

            double[] box = floats("/meshes/1/primitives/0/attributes/POSITION", 3);
            Vector3d place = Geometry.point(floats("/animations/0/samplers/1/output", 3), frames);
            double[] turns = floats("/animations/0/samplers/2/output", 4);
            for (int v = 0; v < box.length / 3; v++) {
                Geometry.put(
                        box,
                        v,
                        Geometry.point(box, v).rotate(turn(turns, frames)).add(place));
            }
            assertThat(box).containsExactly(yUp(simulation.object("box").positions()), within(1e-6));
            for (int key = 0; key < frames; key++) {
                assertThat(turn(turns, key).dot(turn(turns, key + 1))).isPositive();
            }
        }
    }

    @Test
    void aSeamGetsCopiesAfterTheMeshsOwnVerticesAndTheTextureIsEmbedded() throws IOException {
        Mesh mesh = Mesh.read(Files.writeString(out.resolve("seam.obj"), """
                v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0
                vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nvt 0.25 0.25
                f 1/1 2/2 3/3\nf 1/5 3/3 4/4
                """));
        Path picture = Files.write(out.resolve("a.png"), new byte[] {(byte) 0x89, 'P', 'N', 'G', 13});
        Figure.Look look = new Figure.Look(0, Optional.of(picture));
        Figure figure = new Figure("a", Figure.Kind.CLOTH, Figure.Movement.DEFORMING, mesh, look, mesh.positions());
        Film film = new Film(List.of(figure), 60, OptionalInt.of(0), false);
        try (Format.Sink sink = new Glb().open(film, out::resolve, 0)) {
            sink.add(new Frame(film.figures()));
        }
        read();
        assertThat(floats("/meshes/0/primitives/0/attributes/TEXCOORD_0", 2))
                .containsExactly(0, 1, 1, 1, 1, 0, 0, 0, 0.25, 0.75);
        assertThat(index.at("/images/0/mimeType").asText()).isEqualTo("image/png");
    }

    @ParameterizedTest
    @ValueSource(doubles = {600, 3e7})
    void aRunTooLongForTheFormatIsRefusedBeforeAnythingIsWritten(double seconds) {
        try (Simulation simulation =
                Simulation.of(SCENE.duration(seconds), Device.cpu().withThreads(1))) {
            assertThatThrownBy(() -> Results.open(out, simulation, new Results.Options(List.of(new Glb()), false)))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("the format ends at 4.295 GB");
        }
        assertThat(out).isEmptyDirectory();
    }

    private void read() throws IOException {
        byte[] bytes = Files.readAllBytes(out.resolve("scene.glb"));
        ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int length = file.getInt(12);
        assertThat(file.getInt(8)).isEqualTo(bytes.length);
        index = new ObjectMapper().readTree(bytes, 20, length);
        data = file.slice(28 + length, file.getInt(20 + length)).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Those of the accessor whose number stands at a pointer. */
    private double[] floats(String pointer, int width) {
        JsonNode accessor = index.get("accessors").get(index.at(pointer).intValue());
        JsonNode view = index.get("bufferViews").get(accessor.get("bufferView").intValue());
        int start =
                view.get("byteOffset").intValue() + accessor.get("byteOffset").intValue();
        return IntStream.range(0, width * accessor.get("count").intValue())
                .mapToDouble(i -> data.getFloat(start + Float.BYTES * i))
                .toArray();
    }

    private static Quaterniond turn(double[] turns, int key) {
        return new Quaterniond(turns[4 * key], turns[4 * key + 1], turns[4 * key + 2], turns[4 * key + 3]);
    }

    private static double[] yUp(double[] xyz) {
        return IntStream.range(0, xyz.length)
                .mapToDouble(i -> i % 3 == 0 ? xyz[i] : i % 3 == 1 ? xyz[i + 1] : -xyz[i - 1])
                .toArray();
    }
}
