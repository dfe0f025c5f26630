package org.muslin.opencl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.muslin.backend.Kernel;
import org.muslin.cpu.CpuProcessor;
import org.muslin.file.SceneFile;
import org.muslin.file.Scenes;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Cloth;
import org.muslin.scene.Pin;
import org.muslin.scene.Scene;
import org.muslin.step.Engine;
import org.muslin.testing.Needs;

class AgreementTest {
    @Test
    void everyStageGivesTheCpusNumbers() {
        assertThat(Lockstep.run(Rig.everyStage(), Rig.exactDevice(), Lockstep.Mode.EVERY_LAUNCH))
                .containsExactly(Kernel.values());
    }

    /** Lockstep reads after every stage, so nothing is fused there. */
    @Test
    void stagesFusedIntoScriptsGiveTheCpusNumbers() {
        for (Scene scene : Rig.everyStage()) {
            assertThat(Rig.positions(scene, Rig.exactDevice(), 0.03))
                    .containsExactly(Rig.positions(scene, Rig.CPU, 0.03), within(0.0));
        }
    }

    /** The device runs ahead of its solves, and must take back what it did too early. */
    @Test
    void aSwingGivesTheCpusNumbersWithFewWaitsAndBytes() {
        Cloth sheet = Cloth.of("sheet", Mesh.grid(1, 1, 20, 20)).selfContact(false);
        Scene scene = Scene.empty().add(sheet.pin(Pin.vertices(0, 19)));
        OpenClBackend backend = Rig.exactDevice().open();
        double[] xyz = new double[3 * 20 * 20];
        try (Engine engine = new Engine(scene, new Rig.Given(() -> backend))) {
            Traffic before = backend.traffic();
            engine.advanceTo(0.6);
            Traffic traffic = backend.traffic().since(before);
            assertThat(traffic.waits()).isLessThanOrEqualTo(4 * engine.steps());
            assertThat(traffic.bytes()).isLessThan(4096 * engine.steps());
            engine.positions(0, xyz);
        }
        assertThat(xyz).containsExactly(Rig.positions(scene, Rig.CPU, 0.6), within(0.0));
    }

    @Test
    @EnabledIfSystemProperty(named = "muslin.rusticl", matches = "true", disabledReason = "Mesa compiles for minutes")
    void aSecondImplementationAgrees(@TempDir Path folder) throws Exception {
        Path driver = Path.of("/etc/OpenCL/vendors/rusticl.icd");
        Needs.device(Files.exists(driver), "Mesa's rusticl");
        Map<String, String> environment = Map.of("OCL_ICD_VENDORS", driver.toString(), "RUSTICL_ENABLE", "llvmpipe");
        assertThat(Rig.java(folder, environment, OnOnlyDevice.class)).contains("rusticl");
    }

    static final class OnOnlyDevice {
        public static void main(String[] arguments) {
            OpenClProcessor device = OpenClProvider.devices().get(0);
            assertAgreement(Rig.awkward(), device, 0.03);
            System.out.println(device.name());
        }
    }

    @Test
    void aShirtHangsAlikeOnBothBackends() {
        assertAgreement(SceneFile.read(Needs.shared().resolve("scenes/tshirt.yaml")));
    }

    @Test
    void aFlagFliesAlikeOnBothBackends() {
        assertAgreement(Scenes.load("flag"));
    }

    private static void assertAgreement(Scene scene) {
        assertAgreement(scene, Rig.device(), 0.1);
    }

    private static void assertAgreement(Scene scene, OpenClProcessor on, double time) {
        double[] device = Rig.positions(scene, on, time);
        double[] cpu = Rig.positions(scene, new CpuProcessor(2), time);
        assertThat(rms(cpu, scene.cloths().get(0).startPositions()))
                .as("the motion")
                .isGreaterThan(1e-3);
        assertThat(rms(cpu, device)).isLessThan(0.2e-3);
    }

    private static double rms(double[] a, double[] b) {
        return Math.sqrt(3
                * IntStream.range(0, a.length)
                        .mapToDouble(i -> Math.pow(a[i] - b[i], 2))
                        .average()
                        .orElseThrow());
    }

    @ParameterizedTest
    @ValueSource(ints = {32, 256})
    void theSizeOfAWorkGroupChangesNothing(int size) {
        OpenClProcessor device = Rig.device();
        for (Scene scene : Rig.everyStage()) {
            assertThat(Rig.positions(scene, device.withGroupSize(size), 0.03))
                    .isEqualTo(Rig.positions(scene, device, 0.03));
        }
    }

    @Test
    void simulationsThatShareADeviceDoNotDisturbEachOther() {
        OpenClProcessor device = Rig.device();
        List<Scene> scenes = List.of(Rig.awkward(), Rig.awkward().gravity(1, 0, -5));
        CompletableFuture<double[]> first =
                CompletableFuture.supplyAsync(() -> Rig.positions(scenes.get(0), device, 0.03));
        double[] second = Rig.positions(scenes.get(1), device, 0.03);
        assertThat(first.join())
                .isEqualTo(Rig.positions(scenes.get(0), device, 0.03))
                .isNotEqualTo(second);
        assertThat(second).isEqualTo(Rig.positions(scenes.get(1), device, 0.03));
    }
}
