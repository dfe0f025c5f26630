package org.muslin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Body;
import org.muslin.scene.Cloth;
import org.muslin.scene.Load;
import org.muslin.scene.Pin;
import org.muslin.scene.Scene;
import org.muslin.scene.Selection;
import org.muslin.testing.Flaws;
import org.muslin.testing.Needs;

class FlawedMeshTest {
    private static final Mesh CLEAN = Mesh.grid(0.2, 0.1, 13, 7);
    private static final Mesh FLAWED = Flaws.of(CLEAN, 1);

    private static double[] after(double seconds, Cloth cloth) {
        try (Simulation simulation =
                Simulation.of(Scene.empty().add(cloth), Device.cpu().withThreads(1))) {
            simulation.advance(seconds);
            assertThat(simulation.health().messages()).isEmpty();
            return simulation.cloth("sheet").positions();
        }
    }

    private static Cloth cantilever(Mesh mesh) {
        return Cloth.of("sheet", mesh)
                .material("pet")
                .pin(Pin.box(-1, -1, -1, -0.1 + 1e-9, 1, 1).clamp(true))
                .load(new Load.Pressure(Selection.all(), -10, 0));
    }

    @Test
    void sliversAndMixedWindingGiveTheCleanMeshsAnswerUnderPressure() {
        double[] clean = after(0.1, cantilever(CLEAN));
        double[] flawed = after(0.1, cantilever(FLAWED));
        double droop = -clean[clean.length - 1];
        assertThat(droop).isGreaterThan(0.01);
        assertThat(Arrays.copyOf(flawed, clean.length)).containsExactly(clean, within(0.03 * droop));
        // The vertices that the repair took out are still in the sheet.
        int[] triangles = FLAWED.triangles();
        assertThat(Geometry.area(flawed, triangles))
                .isCloseTo(Geometry.area(FLAWED.positions(), triangles), within(2e-5));
    }

    /** It is coarse and has tiny triangles, so a solve that stops early leaves its soft modes fluttering. */
    @Test
    void aRealApronFallsOnAFloorAndSettles() {
        Mesh apron = Mesh.read(Needs.shared().resolve("meshes/apron_blender.obj"));
        Scene scene = Scene.empty()
                .add(Cloth.of("apron", apron.scale(0.5).yUp()).position(0, 0, 0.45))
                .add(Body.plane("floor"));
        try (Simulation simulation = Simulation.of(scene, Device.cpu().withThreads(1))) {
            simulation.advance(6);
            assertThat(simulation.health().messages()).isEmpty();
            // An error of one tolerance a step would be this speed.
            assertThat(simulation.cloth("apron").maxSpeed())
                    .isLessThan(simulation.work().tolerance() * 60);
        }
    }

    @Test
    void aPinOnAVertexThatTheRepairTookOutStillHolds() {
        Mesh sheet = FLAWED.asSheet();
        int rider = IntStream.range(0, sheet.vertexCount())
                .filter(v -> sheet.riders().host(v) != v)
                .findFirst()
                .orElseThrow();
        double[] end = after(0.1, Cloth.of("sheet", FLAWED).material("pet").pin(Pin.vertices(rider)));
        assertThat(end[3 * rider + 2]).isCloseTo(0, within(5e-4));
    }
}
