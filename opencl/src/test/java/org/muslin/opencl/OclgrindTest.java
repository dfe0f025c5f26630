package org.muslin.opencl;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.muslin.backend.Kernel;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Cloth;
import org.muslin.scene.Pin;
import org.muslin.scene.Scene;
import org.muslin.testing.Needs;

/** Oclgrind interprets the kernels, and logs the races and stray accesses that a CPU forgives and a GPU doesn't. */
class OclgrindTest {
    private static final Path DRIVER = Path.of("/usr/lib/oclgrind/liboclgrind-rt-icd.so");

    @TempDir
    Path folder;

    @Test
    void noKernelRacesOrLeavesItsBuffers() throws Exception {
        String output = underOclgrind(EveryKernel.class);
        assertThat(log()).isEmptyFile();
        assertThat(Rig.captures("Instructions executed for kernel '(\\w+)'", output))
                .contains("Script", "ReduceLanes", "Expand")
                .containsAll(Stream.of(Kernel.values()).map(Kernel::label).toList());
    }

    @Test
    void aRaceAndAStrayWriteWouldBeNoticed() throws Exception {
        underOclgrind(Faulty.class);
        assertThat(log()).content().contains("data race", "Invalid write");
    }

    private Path log() {
        return folder.resolve("oclgrind.log");
    }

    private String underOclgrind(Class<?> main) throws Exception {
        Needs.device(Files.exists(DRIVER), "Oclgrind");
        return Rig.java(
                folder,
                Map.of(
                        "OCL_ICD_VENDORS", DRIVER.toString(),
                        "OCLGRIND_DATA_RACES", "1",
                        "OCLGRIND_UNIFORM_WRITES", "1",
                        "OCLGRIND_CHECK_API", "1",
                        "OCLGRIND_INST_COUNTS", "1",
                        "OCLGRIND_MAX_ERRORS", "200",
                        "OCLGRIND_LOG", log().toString()),
                main);
    }

    static final class EveryKernel {
        public static void main(String[] arguments) {
            OpenClProcessor device = OpenClProvider.devices().get(0).with(new Shape(1, 64, 2));
            Lockstep.run(Rig.everyStage(), device, Lockstep.Mode.SAMPLES);
            Scene small = Scene.empty()
                    .add(Cloth.of("sheet", Mesh.grid(0.1, 0.1, 5, 5)).pin(Pin.vertices(0)));
            Rig.positions(small, device, 0.001); // in scripts, which Lockstep never fills
            int rows = 4097; // more than one block, which no scene here has
            float[] column = OpenClBackendTest.noise(rows);
            assertThat(OpenClBackendTest.reduce(device, column, rows))
                    .isEqualTo(OpenClBackendTest.reduce(Rig.CPU, column, rows));
        }
    }

    static final class Faulty {
        public static void main(String[] arguments) {
            Program program = Program.build(
                    OpenClProvider.devices().get(0).hardware(),
                    Program.source(Shape.GPU)
                            + "kernel void Shift(global float* x) { x[get_global_id(0) + 1] = x[get_global_id(0)] + 1; }");
            try (CommandQueue queue = new CommandQueue(program, new Shape(1, 4, 4))) {
                DeviceArray<float[]> array = new DeviceArray<>(queue, null, null);
                array.reserve(8);
                queue.launcher("Shift", 4).set(0, array).runItems(8);
            }
        }
    }
}
