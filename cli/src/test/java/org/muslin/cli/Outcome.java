package org.muslin.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine;

/** What a command line printed and returned. */
record Outcome(int status, String out, String err) {
    /** A small sheet that falls freely for six frames. */
    static final String FALL = """
            duration: 0.1
            cloths:
              - name: sheet
                grid: {size: [0.1, 0.1], cell: 0.02}
                position: [0, 0, 1]
            """;

    static Outcome of(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        CommandLine line = Main.commandLine().setOut(new PrintWriter(out)).setErr(new PrintWriter(err));
        int status =
                Main.execute(line, Stream.of(arguments).map(Object::toString).toArray(String[]::new));
        return new Outcome(status, out.toString(), err.toString());
    }

    /** Runs a program in a folder, with these changes to its environment. */
    static Outcome ofProcess(Path folder, Map<String, String> environment, String... command)
            throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        builder.environment().putAll(environment);
        Path out = folder.resolve("stdout.txt");
        Process process = builder.redirectOutput(out.toFile()).start();
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Outcome(process.waitFor(), Files.readString(out), err);
    }

    Outcome hasStatus(int expected) {
        assertThat(status).as(out + err).isEqualTo(expected);
        return this;
    }

    /** Asserts status 2, and one line that has all these words. */
    void isRefused(String... words) {
        hasStatus(2);
        assertThat(err).hasLineCount(1).startsWith("muslin: ").contains(words);
    }
}
