package org.muslin.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class MainTest {
    @TempDir
    Path folder;

    @Test
    void theListsNameWhatCanBeUsed() {
        assertThat(Outcome.of("scenes").hasStatus(0).out()).contains("drape");
        assertThat(Outcome.of("materials").hasStatus(0).out()).contains("cotton", "steel");
        assertThat(Outcome.of("materials", "silk").hasStatus(0).out())
                .contains("silk")
                .doesNotContain("steel");
        assertThat(Outcome.of("devices").hasStatus(0).out()).startsWith("cpu");
    }

    @Test
    void aPrintedSceneChecksLikeTheBuiltInOne() throws IOException {
        Path copy = Files.writeString(
                folder.resolve("mine.yaml"), Outcome.of("scenes", "drape").out());
        assertThat(Outcome.of("check", copy).hasStatus(0)).isEqualTo(Outcome.of("check", "drape"));
    }

    @Test
    void aMistypedWordGetsTheNearest() {
        Outcome.of("scenes", "drap").isRefused("drape");
        Outcome.of("materials", "coton").isRefused("cotton");
        Outcome.of("chek", "drape").isRefused("check");
        assertThat(Outcome.of().hasStatus(2).err()).contains("Usage", "compare");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aMachineWithoutDriversStillRunsAndSaysWhatItLacks() throws Exception {
        Files.writeString(folder.resolve("fall.yaml"), Outcome.FALL);
        Outcome run = withoutDrivers("run", "fall.yaml").hasStatus(0);
        assertThat(run.err()).contains("no final.png").doesNotContain("Exception");
        assertThat(folder.resolve("out/fall/summary.json")).exists();
        withoutDrivers("run", "fall.yaml", "--device", "opencl").isRefused("OpenCL");
        withoutDrivers("view", "fall.yaml").isRefused("can't open a window");
    }

    /** Runs in a JVM of its own, without the Vector API, in which the loaders find no driver and no display. */
    private Outcome withoutDrivers(String... arguments) throws Exception {
        String nothing = Files.createDirectories(folder.resolve("nothing")).toString();
        Stream<String> java = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-Djoml.nounsafe=true",
                "-XX:+IgnoreUnrecognizedVMOptions",
                "--sun-misc-unsafe-memory-access=allow",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName());
        return Outcome.ofProcess(
                folder,
                Map.of(
                        "OCL_ICD_VENDORS",
                        nothing,
                        "__EGL_VENDOR_LIBRARY_DIRS",
                        nothing,
                        "DISPLAY",
                        "",
                        "WAYLAND_DISPLAY",
                        ""),
                Stream.concat(java, Stream.of(arguments)).toArray(String[]::new));
    }
}
