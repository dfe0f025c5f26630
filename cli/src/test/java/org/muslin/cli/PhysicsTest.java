package org.muslin.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.muslin.Device;
import org.muslin.testing.Needs;
import org.muslin.validation.Cases;
import org.muslin.validation.Reading;
import org.muslin.validation.Result;
import org.muslin.validation.Size;

/** The quick size of every validation case, on each backend. */
class PhysicsTest {
    @TestFactory
    Stream<DynamicTest> theCpuAgreesWithTheory() {
        return cases(Device.cpu());
    }

    @TestFactory
    Stream<DynamicTest> openClAgreesWithTheory() {
        Needs.device(Device.available().size() > 1, "an OpenCL device");
        return cases(Device.opencl());
    }

    private static Stream<DynamicTest> cases(Device device) {
        return Cases.all(Size.QUICK).stream()
                .map(experiment -> dynamicTest(experiment.name(), () -> {
                    if (experiment.name().endsWith("/backends")) {
                        Needs.device(Device.available().size() > 1, "an OpenCL device");
                    }
                    Result result = experiment.run(device, Size.QUICK);

                    assertThat(result.readings())
                            .as(experiment.name())
                            .anyMatch(reading -> reading.verdict() == Reading.Verdict.PASS)
                            .noneMatch(reading -> reading.verdict() == Reading.Verdict.FAIL);
                    assertThat(result.problems()).as(experiment.name()).isEmpty();
                }));
    }
}
