package org.muslin.benchmarks;

import java.util.Comparator;
import java.util.Locale;
import org.muslin.backend.Backend;
import org.muslin.backend.DeviceException;
import org.muslin.backend.Processor;
import org.muslin.cpu.CpuProcessor;
import org.muslin.cpu.CpuProcessor.Code;
import org.muslin.opencl.OpenClProvider;

/** Where a benchmark runs. */
public final class Target {
    private record Opened(String id, String name, boolean gpu, Backend open) implements Processor {}

    private Target() {}

    /** Hands an engine a backend that is already open, so that it can be watched. */
    static Processor opened(Processor processor, Backend backend) {
        return new Opened(processor.id(), processor.name(), processor.gpu(), backend);
    }

    /** {@code opencl:N}, {@code opencl}, which prefers a GPU, or the CPU's code and threads, such as {@code vector-2}. */
    public static Processor parse(String name) {
        if (name.startsWith("opencl")) {
            return OpenClProvider.devices().stream()
                    .filter(device -> name.equals("opencl") || name.equals(device.id()))
                    .max(Comparator.comparing(Processor::gpu))
                    .orElseThrow(() -> new DeviceException("There is no OpenCL device."));
        }
        String[] parts = name.split("-", -1);
        if (parts.length != 2)
            throw new IllegalArgumentException("Give opencl, scalar-N, vector-N or fastest-N, not " + name);
        return new CpuProcessor(Integer.parseInt(parts[1]), Code.valueOf(parts[0].toUpperCase(Locale.ROOT)));
    }
}
