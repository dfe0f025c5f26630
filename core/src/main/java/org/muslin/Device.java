package org.muslin;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.ServiceLoader;
import org.muslin.backend.Processor;
import org.muslin.backend.ProcessorProvider;
import org.muslin.cpu.CpuProcessor;
import org.muslin.input.InputException;
import org.muslin.input.Words;

/** Where a simulation should run. It is only a request: {@link Simulation#device()} says what was taken. */
public final class Device {
    static final String AUTO = "auto";
    static final String CPU = "cpu";
    static final String OPENCL = "opencl";

    /** Beyond any machine, and well short of exhausting the system's threads. */
    private static final int MAX_THREADS = 1024;

    private final String id;
    private final String description;
    private final int threads;
    private final String reason;

    private Device(String id, String description, int threads, String reason) {
        this.id = id;
        this.description = description;
        this.threads = threads;
        this.reason = reason;
    }

    private Device(String id, String description) {
        this(id, description, Runtime.getRuntime().availableProcessors(), "it was asked for");
    }

    /** A GPU that passes a short self-test against the CPU, else the CPU. */
    public static Device auto() {
        return new Device(AUTO, "a GPU that passes a self-test, else the CPU");
    }

    /** The Java path, which is always there. */
    public static Device cpu() {
        return new Device(CPU, "the Java path");
    }

    /** Any OpenCL device, a GPU first. OpenCL needs the muslin-opencl jar on the class path. */
    public static Device opencl() {
        return new Device(OPENCL, "any OpenCL device, a GPU first");
    }

    /** By its number in {@link #available()}. */
    public static Device opencl(int index) {
        return new Device(OPENCL + ":" + index, "OpenCL device " + index);
    }

    /** From auto, cpu, opencl or opencl:N. */
    public static Device parse(String text) {
        String word = text.strip().toLowerCase(Locale.ROOT);
        if (word.matches(OPENCL + ":\\d{1,9}")) {
            return opencl(Integer.parseInt(word.substring(OPENCL.length() + 1)));
        }
        return switch (word) {
            case AUTO -> auto();
            case CPU -> cpu();
            case OPENCL -> opencl();
            default ->
                throw new InputException(
                        "unknown device " + Words.quote(text) + ". Give auto, cpu, opencl or opencl:N.");
        };
    }

    /** The CPU, then each OpenCL device of this machine. */
    public static List<Device> available() {
        List<Processor> all = new ArrayList<>(List.of(cpu().cpuProcessor()));
        all.addAll(installed());
        return all.stream()
                .map(processor -> new Device(processor.id(), processor.name()))
                .toList();
    }

    /** With that many threads wherever the Java path runs. The default is one for each processor. */
    public Device withThreads(int count) {
        if (count < 1 || count > MAX_THREADS) {
            throw new InputException("threads must be from 1 to " + MAX_THREADS + ", not " + count + ".");
        }
        return new Device(id, description, count, reason);
    }

    /**
     * Where to go on after a simulation on this has thrown a {@code DeviceException}: the CPU for {@link #auto()}, and
     * nowhere for a device that was asked for by name. The reason is a clause that can follow "because".
     */
    public Optional<Device> fallback(String because) {
        return id.equals(AUTO) ? Optional.of(new Device(CPU, cpu().description, threads, because)) : Optional.empty();
    }

    String reason() {
        return reason;
    }

    public int threads() {
        return threads;
    }

    /** What {@link #parse} takes. */
    public String id() {
        return id;
    }

    public String description() {
        return description;
    }

    @Override
    public String toString() {
        return id;
    }

    Processor cpuProcessor() {
        return new CpuProcessor(threads);
    }

    /** Loads native drivers, so it is called only when they may be wanted. */
    static List<Processor> installed() {
        return ServiceLoader.load(ProcessorProvider.class).stream()
                .flatMap(provider -> provider.get().processors().stream())
                .toList();
    }
}
