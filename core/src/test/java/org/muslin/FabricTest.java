package org.muslin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.muslin.file.SceneFile;
import org.muslin.input.InputException;
import org.muslin.material.Material;
import org.muslin.material.Solid;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Cloth;
import org.muslin.scene.Damping;
import org.muslin.scene.Load;
import org.muslin.scene.Pin;
import org.muslin.scene.Scene;
import org.muslin.scene.Seam;
import org.muslin.scene.Selection;
import org.muslin.scene.Sewing;
import org.muslin.scene.Stitch;

/** Seams, creases, and the keys of materials. */
class FabricTest {
    private static final Device CPU = Device.cpu().withThreads(1);
    private static final double THICKNESS = Material.named("cotton").thickness();

    /** Two upright squares, one 5 cm below the other. Two lines sew them, and two sew nothing. */
    private static final String PANELS = """
            v 0 0 0
            v 0.1 0 0
            v 0.1 0 0.1
            v 0 0 0.1
            v 0 0.02 -0.15
            v 0.1 0.02 -0.15
            v 0.1 0.02 -0.05
            v 0 0.02 -0.05
            v 1 1 1
            f 1 2 3 4
            f 5 6 7 8
            l 1 8
            l 7 2
            l 8 1
            l 5 6
            l 5 9
            """;

    private static Scene read(Path folder, String cloth, String more) throws IOException {
        Files.writeString(folder.resolve("panels.obj"), PANELS);
        String text = "duration: 1\ncloths:\n  - {name: a, mesh: {file: panels.obj}, " + cloth + "}\n" + more;
        return SceneFile.read(Files.writeString(folder.resolve("scene.yaml"), text));
    }

    @Test
    void looseEdgesDrawPanelsTogetherAndCarryTheirWeight(@TempDir Path folder) throws IOException {
        Scene scene = read(folder, "pins: [{vertices: [2, 3]}], damping: {linear: 10}", "");
        assertThat(Stitch.of(scene)).hasSize(2);
        try (Simulation simulation = Simulation.of(scene, CPU)) {
            assertThat(simulation.check().derived()).anyMatch(line -> line.contains("2 stitches"));
            simulation.advance(1.5);
            double[] xyz = simulation.cloth("a").positions();
            assertThat(Geometry.point(xyz, 0).distance(Geometry.point(xyz, 7))).isLessThan(1.5 * THICKNESS);
            assertThat(Geometry.point(xyz, 4).z).isCloseTo(-0.1 - THICKNESS, within(0.002));
            assertThat(simulation.health().messages()).isEmpty();
        }
        assertThat(Stitch.of(read(folder, "sew_loose_edges: false", ""))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"true, 0.1", "false, 0.3"})
    void sewnClothFallsFromWhenItHasWeight(boolean weightless, double seconds) {
        Mesh square = Mesh.grid(0.1, 0.1, 3, 3);
        Scene scene = Scene.empty()
                .add(Cloth.of("a", square))
                .add(Cloth.of("b", square).position(0.15, 0, 0))
                .add(Seam.pairs("a", "b", 2, 0, 5, 3, 8, 6))
                .sewing(new Sewing(0.2, weightless));
        try (Simulation simulation = Simulation.of(scene, CPU)) {
            simulation.advance(0.3);
            assertThat(simulation.cloth("a").velocity().z()).isCloseTo(-9.81 * seconds, within(0.1));
            assertThat(simulation.cloth("a").centroid().x()).isCloseTo(0.025, within(0.003));
        }
    }

    @Test
    void aLongEdgeIsGatheredOntoAShortOneEndToEnd() {
        Cloth wide = Cloth.of("wide", Mesh.grid(1, 0.1, 5, 2));
        Cloth narrow = Cloth.of("narrow", Mesh.grid(0.2, 0.1, 3, 2)).position(3, 1, 0);
        Seam seam = Seam.between("wide", Selection.vertices(5, 6, 7, 8, 9), "narrow", Selection.vertices(0, 1, 2));
        assertThat(seam.stitches(wide, narrow)).containsExactly(5, 0, 7, 1, 9, 2);
    }

    @Test
    void paperKeepsACreaseUntilItIsReset() {
        Solid paper = (Solid) Material.named("paper");
        // Half as much again as the force at which a hinge forms. The tip curls back until its lever is short enough.
        double force = 1.5 * paper.yieldStress().orElseThrow() * Math.pow(paper.thickness(), 2) / 4 * 0.004 / 0.01;
        Load press = Load.force(Selection.vertices(10, 21, 32), 0, 0, -2 * force);
        Cloth strip = Cloth.of("strip", Mesh.grid(0.01, 0.004, 11, 3))
                .pin(Pin.vertices(0, 11, 22).clamp(true))
                .damping(new Damping(10))
                .load(press.ramp(0.2))
                .load(press.times(-1).ramp(0.4));
        try (Simulation elastic = Simulation.of(Scene.empty().add(strip.material(paper.elastic())), CPU);
                Simulation plastic = Simulation.of(Scene.empty().add(strip.material(paper)), CPU)) {
            elastic.advance(0.5);
            plastic.advance(0.5);
            double[] creased = plastic.cloth("strip").positions();
            assertThat(Geometry.point(elastic.cloth("strip").positions(), 21).z).isCloseTo(0, within(1e-4));
            assertThat(Geometry.point(creased, 21).z).isLessThan(-1e-3);
            assertThat(plastic.cloth("strip").peakPlasticStrain()).isPositive();
            assertThat(plastic.health().messages()).isEmpty();

            plastic.reset();
            assertThat(plastic.cloth("strip").peakPlasticStrain()).isZero();
            plastic.advance(0.5);
            assertThat(plastic.cloth("strip").positions()).isEqualTo(creased);
        }
    }

    @Test
    void aFabricTakesBendingLengthsAndAWarpAngle(@TempDir Path folder) throws IOException {
        Cloth cloth = read(folder, "material: {base: silk, bending_length: [0.02, 0.01]}, warp_angle: 90", "")
                .cloth("a");
        assertThat(cloth.material().bending().warp()).isCloseTo(0.18 * 9.81 * 8e-6, within(1e-12));
        assertThat(cloth.material().bendingLengths().weft()).isCloseTo(0.01, within(1e-12));
        assertThat(new Vector3d(cloth.warpDirections()).distance(0, 0, 1)).isLessThan(1e-12);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "material: {base: silk, bending: 1, bending_length: 1}|settle: 0|Remove one",
                "material: {base: silk, yield: 1e6}|settle: 0|is for solids",
                "material: {thickness: 1e-3, density: 1e3, young: 1e9, poisson: 0, hardening: 1}|settle: 0|needs a yield",
                "self_contact: true|seams: [{cloth: b, pairs: [[0, 7]]}]|no object \"b\"",
                "self_contact: true|seams: [{cloth: a, pairs: [[0, 70]]}]|70",
                "self_contact: true|seams: [{cloth: a, pairs: []}]|two vertices",
                "self_contact: true|seams: [{from: {cloth: a, vertices: []}, to: {cloth: a, vertices: [7]}}]|takes 0 vertices",
                "self_contact: true|sewing: {time: 0}|time"
            })
    void aMistakeIsNamed(String cloth, String more, String message, @TempDir Path folder) {
        assertThatThrownBy(() -> read(folder, cloth, more))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }
}
