package org.muslin.opencl;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jocl.CL;
import org.jocl.cl_context;
import org.jocl.cl_context_properties;
import org.jocl.cl_device_id;
import org.jocl.cl_program;
import org.muslin.backend.Backend;
import org.muslin.backend.DeviceException;
import org.muslin.backend.Kernel;
import org.muslin.backend.Tiles;

/** The kernels, built for one device. Simulations share it, and it lasts as long as the process. */
record Program(Hardware hardware, cl_context context, cl_program handle) {
    private static final Map<Key, Program> BUILT = new ConcurrentHashMap<>();

    private record Key(Hardware hardware, int lanes, boolean fuses) {}

    static Program of(Hardware hardware, Shape shape) {
        return BUILT.computeIfAbsent(
                new Key(hardware, shape.lanes(), shape.fuses()), key -> build(hardware, source(shape)));
    }

    /** All kernels as one text, in which errors name the file that they came from. */
    static String source(Shape shape) {
        String constants = "#define TILE " + Tiles.SIZE + "\n#define BLOCK " + Backend.BLOCK + "\n#define LANES "
                + shape.lanes() + "\n" + Script.definitions(shape.fuses());
        return Stream.of(
                        Stream.of("Rows", "Reduce", "Expand"),
                        Stream.of(Kernel.values()).map(Kernel::label),
                        Stream.of("Script"))
                .flatMap(names -> names)
                .map(name -> "#line 1 \"" + name + ".cl\"\n" + resource(name + ".cl"))
                .collect(joining("\n", constants, ""));
    }

    private static String resource(String file) {
        try (InputStream in = Objects.requireNonNull(Program.class.getResourceAsStream(file), file)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Program build(Hardware hardware, String source) {
        int[] status = new int[1];
        cl_device_id[] devices = {hardware.id()};
        cl_context_properties properties = new cl_context_properties();
        properties.addProperty(CL.CL_CONTEXT_PLATFORM, hardware.platform());
        cl_context context = CL.clCreateContext(properties, 1, devices, null, null, status);
        Status.check(status[0], "open " + hardware.name());
        try {
            cl_program handle = CL.clCreateProgramWithSource(context, 1, new String[] {source}, null, status);
            Status.check(status[0], "take the kernels' source");
            // Warnings are off because some drivers print their count on the application's standard error.
            String options = "-cl-std=CL1.2 -w"
                    + (hardware.offersExactDivision() ? " -cl-fp32-correctly-rounded-divide-sqrt" : "");
            int built = CL.clBuildProgram(handle, 1, devices, options, null, null);
            if (built == CL.CL_SUCCESS) return new Program(hardware, context, handle);
            String log = Hardware.text((size, value, needed) ->
                    CL.clGetProgramBuildInfo(handle, hardware.id(), CL.CL_PROGRAM_BUILD_LOG, size, value, needed));
            CL.clReleaseProgram(handle);
            throw new DeviceException("The kernels don't build on " + hardware.name() + ": " + firstError(log, built)
                    + "." + signalAdvice());
        } catch (RuntimeException e) {
            CL.clReleaseContext(context);
            throw e;
        }
    }

    private static String firstError(String log, int status) {
        return log.lines()
                .filter(line -> line.toLowerCase(Locale.ROOT).contains("error"))
                .findFirst()
                .or(() -> log.lines().findFirst())
                .orElse(CL.stringFor_errorCode(status))
                .strip();
    }

    /** Compilers built on LLVM take over the JVM's signal handlers, and then delete their own files on its signals. */
    private static String signalAdvice() {
        boolean chained = System.getenv().getOrDefault("LD_PRELOAD", "").contains("libjsig");
        if (chained || !System.getProperty("os.name").equals("Linux")) return "";
        return " The driver's compiler may have clashed with Java's signal handlers: start Java with LD_PRELOAD="
                + System.getProperty("java.home") + "/lib/libjsig.so.";
    }
}
