package org.muslin.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DamagedInputTest {
    /** Set muslin.damaged to try more. */
    private static final int FILES = Integer.getInteger("muslin.damaged", 1500);

    @Test
    void aDamagedFileGetsAResultOrOneLineWithinASmallHeap(@TempDir Path folder) throws Exception {
        Path log = folder.resolve("log");
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx96m",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                Damage.class.getName(),
                folder.toString(),
                "0",
                Integer.toString(FILES));
        builder.redirectErrorStream(true).redirectOutput(log.toFile()).start().waitFor();
        assertThat(Files.readString(log).lines().dropWhile(line -> !line.matches("seed .*|\\d+ read.*|Exception.*")))
                .singleElement()
                .asString()
                .matches("\\d{3,} read, \\d{3,} refused");
    }
}
