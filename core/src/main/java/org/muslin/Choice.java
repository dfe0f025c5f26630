package org.muslin;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.muslin.backend.DeviceException;
import org.muslin.backend.Processor;
import org.muslin.input.InputException;
import org.muslin.mesh.Capacity;
import org.muslin.scene.Scene;
import org.muslin.step.Engine;

/** An engine on the processor that a {@link Device} asks for, and why it is that one. */
record Choice(Engine engine, Processor processor, String reason) {
    static Choice make(Scene scene, Device device, Supplier<List<Processor>> installed) {
        return make(processor -> new Engine(scene, processor), device, installed);
    }

    static Choice make(Function<Processor, Engine> build, Device device, Supplier<List<Processor>> installed) {
        return switch (device.id()) {
            case Device.CPU -> on(build, device.cpuProcessor(), device.reason());
            case Device.AUTO -> auto(build, device.cpuProcessor(), installed.get());
            default -> on(build, opencl(device.id(), installed.get()), device.reason());
        };
    }

    /** Refuses a scene that the heap can't hold, before any time is spent on it. */
    static void requireRoom(Scene scene, Device device) {
        Capacity.requireCloth(
                scene.cloths().stream()
                        .mapToDouble(cloth -> cloth.mesh().vertexCount())
                        .sum(),
                () -> device.id().equals(Device.CPU)
                        || (device.id().equals(Device.AUTO)
                                && Device.installed().stream().noneMatch(Processor::gpu)));
    }

    private static Choice on(Function<Processor, Engine> build, Processor processor, String reason) {
        return new Choice(build.apply(processor), processor, reason);
    }

    private static Choice auto(Function<Processor, Engine> build, Processor cpu, List<Processor> installed) {
        List<String> failures = new ArrayList<>();
        for (Processor gpu : installed.stream().filter(Processor::gpu).toList()) {
            try {
                Optional<String> fault = SelfTest.fault(gpu, cpu);
                if (fault.isEmpty()) {
                    return on(build, gpu, "it is the first GPU that passed the self-test");
                }
                failures.add(label(gpu) + " failed the self-test: " + fault.get());
            } catch (DeviceException e) {
                // A compiler's log may follow the first line.
                String cause =
                        String.valueOf(e.getMessage()).lines().findFirst().orElse("");
                failures.add(label(gpu) + " can't be used: " + cause);
            }
        }
        return on(build, cpu, failures.isEmpty() ? "no GPU was found" : String.join("; ", failures));
    }

    private static Processor opencl(String id, List<Processor> installed) {
        if (installed.isEmpty()) {
            throw new InputException("there is no OpenCL device. Install your GPU's OpenCL driver, or use device cpu.");
        }
        return installed.stream()
                .filter(processor -> id.equals(Device.OPENCL) || id.equals(processor.id()))
                .min(Comparator.comparing(processor -> !processor.gpu()))
                .orElseThrow(() -> new InputException("there is no device " + id + ". This machine has "
                        + installed.stream().map(Choice::label).collect(Collectors.joining(", ")) + "."));
    }

    private static String label(Processor processor) {
        return processor.id() + " (" + processor.name() + ")";
    }
}
