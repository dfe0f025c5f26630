package org.muslin.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The launcher, through a link, in a project of its own whose java and mvn only say that they ran. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    @TempDir
    Path folder;

    private Path project;
    private Path jdk;

    @BeforeEach
    void makeProject() throws IOException {
        project = Files.createDirectories(folder.resolve("my project"));
        Files.copy(
                Path.of(System.getProperty("muslin.root"), "muslin"),
                project.resolve("muslin"),
                StandardCopyOption.COPY_ATTRIBUTES);
        Files.createSymbolicLink(folder.resolve("link"), Path.of("my project/muslin"));
        Files.setLastModifiedTime(Files.createFile(project.resolve("pom.xml")), FileTime.fromMillis(2000));
        jdk = Files.createDirectories(folder.resolve("my jdk/bin")).getParent();
        Files.writeString(jdk.resolve("release"), "JAVA_VERSION=\"17.0.1\"\n");
        script("java", """
                echo 'WARNING: Using incubator modules: jdk.incubator.vector' >&2
                echo 'a real warning' >&2
                printf '<%s>' "$@"
                exit 3
                """);
        script("mvn", "mkdir -p 'my project/cli/target/lib'; touch 'my project/cli/target/muslin-cli.jar'");
    }

    @Test
    void itPassesOnArgumentsAndStatusAndDropsOnlyTheIncubatorNotice() throws Exception {
        Outcome first = launch().hasStatus(3);
        assertThat(first.out())
                .contains("my project/muslin.options>")
                .endsWith("my project/cli/target/muslin-cli.jar><run><a b.yaml>");
        assertThat(first.err()).isEqualTo("Building Muslin...\na real warning\n");
    }

    @Test
    void itBuildsAgainOnlyWhenASourceIsNewer() throws Exception {
        launch();
        assertThat(launch().err()).doesNotContain("Building");
        Files.setLastModifiedTime(project.resolve("cli/target/muslin-cli.jar"), FileTime.fromMillis(1000));
        assertThat(launch().err()).contains("Building");
    }

    @Test
    void inAnUnpackedArchiveItBuildsNothing() throws Exception {
        Files.createFile(project.resolve("muslin-cli.jar"));
        Outcome run = launch().hasStatus(3);
        assertThat(run.out()).contains("my project/muslin-cli.jar>");
        assertThat(run.err()).doesNotContain("Building");
    }

    @Test
    void aFailedBuildShowsItsLogAndStartsNothing() throws Exception {
        script("mvn", "echo 'no such symbol'; exit 1");
        Outcome failed = launch().hasStatus(1);
        assertThat(failed.err()).contains("no such symbol", "the build failed");
        assertThat(failed.out()).isEmpty();
    }

    @Test
    void anOldJavaIsNamedAsTheCause() throws Exception {
        Files.writeString(jdk.resolve("release"), "JAVA_VERSION=\"1.8.0_402\"\n");
        assertThat(launch().hasStatus(1).err()).contains("older than Java 17");
    }

    private void script(String name, String body) throws IOException {
        Path file = Files.writeString(jdk.resolve("bin").resolve(name), "#!/bin/sh\n" + body);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }

    private Outcome launch() throws Exception {
        Map<String, String> environment =
                Map.of("JAVA_HOME", jdk.toString(), "PATH", jdk.resolve("bin") + ":" + System.getenv("PATH"));
        return Outcome.ofProcess(folder, environment, folder.resolve("link").toString(), "run", "a b.yaml");
    }
}
