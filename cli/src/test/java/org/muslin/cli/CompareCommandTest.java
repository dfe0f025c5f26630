package org.muslin.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.muslin.Device;
import org.muslin.testing.Needs;

class CompareCommandTest {
    @Test
    void theDevicesAgreeOnAFreeFall(@TempDir Path folder) throws IOException {
        Needs.device(Device.available().size() > 1, "an OpenCL device");
        Path scene = Files.writeString(folder.resolve("fall.yaml"), Outcome.FALL);
        Outcome compared = Outcome.of("compare", scene, "--duration", 0.2, "--warm-up", 0.01)
                .hasStatus(0);
        assertThat(compared.out()).contains("opencl:0", "1.00 x", "at 0.2 s", "agree: within 0.02 mm rms at 0.1 s");
    }

    @Test
    void agreementIsJudgedOnTheEarlyPoseAlone() {
        Trial reference = trial(0, 0);
        assertThat(trial(0.9, 100).agrees(reference, 1)).isTrue();
        assertThat(trial(1.1, 0).agrees(reference, 1)).isFalse();
        assertThat(trial(Double.NaN, 0).agrees(reference, 1)).isFalse();
    }

    @Test
    void aDurationMustBePositive() {
        Outcome.of("compare", "drape", "--duration", -1).isRefused("duration");
    }

    /** One vertex of four is off by twice the distance, which makes that distance the root mean square. */
    private static Trial trial(double early, double end) {
        double[] first = new double[12];
        double[] last = new double[12];
        first[4] = 2 * early;
        last[4] = 2 * end;
        return new Trial("test", 60, 1, new Pose(0.1, first), new Pose(1, last), List.of());
    }
}
