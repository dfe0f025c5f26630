package org.muslin.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SoakCommandTest {
    @Test
    void theFirstRandomScenesEndHealthyAndLeaveNothing(@TempDir Path folder) {
        Outcome soak = Outcome.of("soak", "--scenes", 6, "--device", "cpu", "--threads", 1, "--out", folder);
        assertThat(soak.hasStatus(0).out()).contains("6 scenes: 6 healthy.");
        assertThat(folder).isEmptyDirectory();
    }
}
