package org.muslin.cli;

import org.jspecify.annotations.Nullable;
import org.muslin.Device;
import picocli.CommandLine.Option;

/** The options that choose where to simulate. */
final class DeviceOptions {
    @Option(
            names = "--device",
            paramLabel = "DEVICE",
            description =
                    "auto (the default), cpu, opencl or opencl:N. auto takes a GPU that passes a self-test, else the CPU.")
    private String device = "auto";

    @Option(names = "--threads", paramLabel = "N", description = "CPU threads. The default is all.")
    private @Nullable Integer threads;

    Device device() {
        Device chosen = Device.parse(device);
        return threads == null ? chosen : chosen.withThreads(threads);
    }
}
