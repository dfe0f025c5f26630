package org.muslin.benchmarks;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Runs a job in a new JVM with the launcher's options, so that no run inherits another's compiled code or garbage. */
final class Fork {
    private static final Path HOME = Path.of(System.getProperty("java.home"));

    interface Job<T extends Serializable> extends Serializable {
        T run() throws IOException;
    }

    private Fork() {}

    /** Throws IOException, with the last that the job printed, if it fails or crashes. */
    @SuppressWarnings("unchecked") // the job wrote it
    static <T extends Serializable> T call(Job<T> job, String... jvmOptions) throws IOException {
        Path file = Files.createTempFile("muslin-job", ".bin");
        try {
            write(file, job);
            output(java(List.of(jvmOptions), Fork.class, file.toString()));
            return (T) read(file);
        } finally {
            Files.delete(file);
        }
    }

    public static void main(String[] arguments) throws IOException {
        Path file = Path.of(arguments[0]);
        write(file, ((Job<?>) read(file)).run());
    }

    static ProcessBuilder java(List<String> jvmOptions, Class<?> main, String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                HOME.resolve("bin/java").toString(),
                "--add-modules=jdk.incubator.vector",
                "--enable-native-access=ALL-UNNAMED",
                "-XX:+UseSerialGC",
                "-XX:SurvivorRatio=64",
                "-XX:MaxRAMPercentage=75",
                "-Djava.awt.headless=true",
                "-Djoml.nounsafe=true"));
        command.addAll(jvmOptions);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command);
        // OpenCL compilers replace the JVM's signal handlers unless libjsig chains them.
        Path signals = HOME.resolve("lib/libjsig.so");
        if (Files.exists(signals)) builder.environment().put("LD_PRELOAD", signals.toString());
        return builder;
    }

    /** Runs a program that must succeed, and returns what it printed. */
    static String output(ProcessBuilder program) throws IOException {
        Process process = program.redirectErrorStream(true).start();
        try {
            String text = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            if (process.waitFor() == 0) return text;
            throw new IOException(text.lines()
                    .filter(line -> line.contains("Exception") || line.contains("Error") || line.contains("SIG"))
                    .findFirst()
                    .orElse("status " + process.exitValue() + ": " + text.strip()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        } finally {
            process.destroy();
        }
    }

    private static void write(Path file, Serializable value) throws IOException {
        try (ObjectOutputStream out = new ObjectOutputStream(Files.newOutputStream(file))) {
            out.writeObject(value);
        }
    }

    private static Object read(Path file) throws IOException {
        try (ObjectInputStream in = new ObjectInputStream(Files.newInputStream(file))) {
            return Objects.requireNonNull(in.readObject());
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }
}
