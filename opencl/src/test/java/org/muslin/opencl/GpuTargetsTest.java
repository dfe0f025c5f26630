package org.muslin.opencl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumingThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.muslin.testing.Needs;

/** Clang compiles the kernels for GPUs that the machine doesn't have. */
class GpuTargetsTest {
    private static final String CLANG = "clang-15";
    private static final Path NVIDIA_LIBRARY = Path.of("/usr/lib/clc/nvptx64--nvidiacl.bc");

    @TempDir
    Path folder;

    @Test
    void everyKernelCompilesForNvidiaWithoutDoubles() throws Exception {
        Needs.device(Files.exists(NVIDIA_LIBRARY), "libclc");
        String assembly = compile("-target nvptx64-nvidia-nvcl -Xclang -mlink-builtin-bitcode -Xclang " + NVIDIA_LIBRARY
                + " -Wno-linker-warnings");
        assertThat(Rig.captures("\\.entry (\\w+)", assembly)).containsExactlyInAnyOrderElementsOf(Rig.kernelNames());
        assertThat(Rig.captures("(\\w+\\.f64)", assembly)).isEmpty();

        // It comes with NVIDIA's toolkit, which Debian's main archive lacks.
        assumingThat(Rig.onPath("ptxas"), () -> {
            String report = Rig.run(folder, Map.of(), List.of("ptxas", "-v", "-arch=sm_90", "all.s"));
            assertThat(Rig.captures("(\\d+) bytes spill", report)).as(report).containsExactly("0");
        });
    }

    @Test
    void everyKernelCompilesForAmd() throws Exception {
        String assembly = compile("-target amdgcn-amd-amdhsa -mcpu=gfx1030 -nogpulib");
        assertThat(Rig.captures("\\.amdhsa_kernel (\\w+)", assembly))
                .containsExactlyInAnyOrderElementsOf(Rig.kernelNames());
    }

    private String compile(String target) throws Exception {
        Needs.device(Rig.onPath(CLANG), CLANG);
        Files.writeString(folder.resolve("all.cl"), Program.source(Shape.GPU));
        String command = CLANG + " -x cl -cl-std=CL1.2 -Xclang -finclude-default-header -O2 -S -Werror " + target
                + " all.cl -o all.s";
        Rig.run(folder, Map.of(), List.of(command.split(" ", -1)));
        return Files.readString(folder.resolve("all.s"));
    }
}
