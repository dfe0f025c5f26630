package org.muslin.opencl;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.muslin.backend.Backend;
import org.muslin.backend.Processor;
import org.muslin.cpu.CpuProcessor;
import org.muslin.file.SceneFile;
import org.muslin.scene.Scene;
import org.muslin.scene.Solver;
import org.muslin.step.Engine;
import org.muslin.testing.Needs;

/** The devices, scenes and tools that the tests share. */
final class Rig {
    static final Processor CPU = new CpuProcessor(1, CpuProcessor.Code.SCALAR);

    private Rig() {}

    /** A processor whose backend the test chooses. */
    record Given(Supplier<Backend> backend) implements Processor {
        @Override
        public String id() {
            return "given";
        }

        @Override
        public String name() {
            return id();
        }

        @Override
        public boolean gpu() {
            return false;
        }

        @Override
        public Backend open() {
            return backend.get();
        }
    }

    static OpenClProcessor device() {
        List<OpenClProcessor> devices = OpenClProvider.devices();
        Needs.device(!devices.isEmpty(), "an OpenCL device");
        return devices.get(0);
    }

    /** A device that should give the CPU's bits. PoCL divides exactly, though it doesn't say so. */
    static OpenClProcessor exactDevice() {
        OpenClProcessor device = device();
        Needs.device(!device.gpu() || device.hardware().offersExactDivision(), "a device that divides exactly");
        return device;
    }

    static Scene awkward() {
        return scene("awkward.yaml");
    }

    private static Scene scene(String file) {
        try {
            return SceneFile.read(Path.of(Rig.class.getResource(file).toURI()));
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Between them, these run every kernel. */
    static List<Scene> everyStage() {
        Solver baseline = new Solver.FixedCount(5, 0.005, Solver.Start.ADAPTIVE, 0.7, Solver.Block.ISOTROPIC);
        return List.of(
                awkward(),
                awkward().solver(baseline),
                scene("crushed.yaml"),
                scene("cradle.yaml"),
                scene("creased.yaml"),
                scene("tossed.yaml"));
    }

    /** Every cloth's coordinates at a time. */
    static double[] positions(Scene scene, Processor processor, double time) {
        try (Engine engine = new Engine(scene, processor)) {
            engine.advanceTo(time);
            double[] all = IntStream.range(0, scene.cloths().size())
                    .mapToObj(cloth -> {
                        double[] xyz =
                                new double[3 * scene.cloths().get(cloth).mesh().vertexCount()];
                        engine.positions(cloth, xyz);
                        return xyz;
                    })
                    .flatMapToDouble(DoubleStream::of)
                    .toArray();
            assertThat(DoubleStream.of(all).allMatch(Double::isFinite)).isTrue();
            return all;
        }
    }

    /** The generated kernels and the written ones. */
    static List<String> kernelNames() {
        return captures("kernel void (\\w+)", Program.source(Shape.GPU));
    }

    static List<String> captures(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .distinct()
                .toList();
    }

    static boolean onPath(String program) {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH"))
                .anyMatch(folder -> new File(folder, program).canExecute());
    }

    /** Runs a class in a JVM of its own, since a process reads its list of drivers once. Returns what it printed. */
    static String java(Path folder, Map<String, String> environment, Class<?> main, String... arguments)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        command.addAll(List.of(arguments));
        return run(folder, environment, command);
    }

    /** Runs a command that must succeed, and returns what it printed. */
    static String run(Path folder, Map<String, String> environment, List<String> command)
            throws IOException, InterruptedException {
        Path output = Files.createTempFile(folder, "output", ".txt");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment().putAll(environment);
        Process process = builder.start();
        try {
            assertThat(process.waitFor(10, TimeUnit.MINUTES))
                    .as("%s ends", command.get(0))
                    .isTrue();
        } finally {
            process.destroyForcibly();
        }
        String text = Files.readString(output);
        assertThat(process.exitValue())
                .as(() -> text.substring(Math.max(0, text.length() - 4000)))
                .isZero();
        return text;
    }
}
