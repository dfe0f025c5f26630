package org.muslin.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.muslin.check.Check;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What the subcommands share: results go to standard output, and doubts to standard error. */
abstract class Subcommand implements Callable<Integer> {
    @Spec
    private @Nullable CommandSpec spec;

    final PrintWriter out() {
        return Objects.requireNonNull(spec).commandLine().getOut();
    }

    final PrintWriter err() {
        return Objects.requireNonNull(spec).commandLine().getErr();
    }

    static void findings(PrintWriter writer, Check check) {
        list(writer, "problem: ", check.problems());
        list(writer, "warning: ", check.warnings());
    }

    static void list(PrintWriter writer, String label, List<String> lines) {
        lines.forEach(line -> writer.println(label + line));
    }
}
