package org.muslin.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.muslin.input.InputException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The benchmark command. */
@Command(
        name = "muslin-benchmarks",
        description = "Times Muslin and its peers, each run in a process of its own. See docs/performance.md.",
        mixinStandardHelpOptions = true,
        showDefaultValues = true)
public final class Main implements Callable<Integer> {
    @Parameters(
            paramLabel = "SECTION",
            description = "Any of ${COMPLETION-CANDIDATES}.",
            arity = "1..*",
            showDefaultValue = Visibility.NEVER)
    private List<Section> sections = List.of();

    @Mixin
    private Options options = new Options();

    @Option(names = "--report", paramLabel = "FILE", description = "A Markdown page whose results to replace.")
    private @Nullable Path report;

    public static void main(String[] arguments) {
        System.exit(commandLine().execute(arguments));
    }

    static CommandLine commandLine() {
        return new CommandLine(new Main())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler((failure, line, parsed) -> {
                    if (!(failure instanceof InputException)) throw failure;
                    line.getErr().println(failure.getMessage());
                    return CommandLine.ExitCode.USAGE;
                });
    }

    @Override
    public Integer call() throws IOException {
        Page page = report == null ? null : new Page(report);
        options.validate();
        Files.createDirectories(options.out);
        for (Section section : sections) {
            Figures figures = new Figures(section.toString(), options);
            section.measure(options, figures);
            System.out.println("\n" + figures.markdown());
            figures.save(options.out);
            if (page != null) page.replace(figures);
        }
        System.out.println("Results are in " + options.out);
        return CommandLine.ExitCode.OK;
    }
}
