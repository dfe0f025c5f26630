package org.muslin.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.muslin.Device;
import org.muslin.validation.Case;
import org.muslin.validation.Cases;
import org.muslin.validation.Reading;
import org.muslin.validation.Result;
import org.muslin.validation.Size;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "validate", description = "Runs the physics cases, and prints each result beside its reference.")
final class ValidateCommand extends Subcommand {
    /** Fixed widths, since each case is printed as soon as it ends. */
    private static final String ROW = "  %-34s %-15s %-18s %-17s %s%n";

    @Parameters(
            paramLabel = "CASE",
            description = "A case or the start of some, such as plate or rig/pet. The default is all.")
    private List<String> paths = new ArrayList<>();

    @Option(names = "--quick", description = "Coarser meshes and fewer variants, with the same tolerances.")
    private boolean quick;

    @Option(names = "--list", description = "Only names the cases.")
    private boolean list;

    @Option(
            names = "--report",
            paramLabel = "FILE.md",
            description = "Writes the table into this Markdown file, whose other text is kept, and plots beside it.")
    private @Nullable Path report;

    @Mixin
    private DeviceOptions options = new DeviceOptions();

    @Override
    public Integer call() throws IOException {
        Size size = quick ? Size.QUICK : Size.FULL;
        List<Case> cases = Cases.named(paths, size);
        if (list) {
            cases.forEach(out()::println);
            return Status.DONE;
        }
        Device device = options.device();
        ValidationPage page = report == null ? null : new ValidationPage(report);
        List<Result> results = new ArrayList<>();
        Stopwatch all = new Stopwatch();
        for (Case next : cases) {
            double before = all.seconds();
            all.time(() -> results.add(next.run(device, size)));
            if (results.size() == 1) {
                out().printf(ROW, "", "result", "reference", "tolerance", "verdict");
            }
            print(results.get(results.size() - 1), all.seconds() - before);
        }
        List<Case> failed = results.stream()
                .filter(result -> !result.passed())
                .map(Result::of)
                .toList();
        String summary = String.format(
                Locale.ROOT,
                "%d of %d cases passed at %s size in %.0f s on %s.",
                cases.size() - failed.size(),
                cases.size(),
                size.name().toLowerCase(Locale.ROOT),
                all.seconds(),
                results.get(0).device());
        out().println(summary);
        failed.forEach(name -> out().println("FAILED: " + name));
        if (page != null) {
            page.write(summary, results);
        }
        return failed.isEmpty() ? Status.DONE : Status.UNHEALTHY;
    }

    private void print(Result result, double seconds) {
        out().printf(
                        Locale.ROOT,
                        "%s (%.1f s, %s)%n",
                        result.of(),
                        seconds,
                        result.healthy() ? "healthy" : "UNHEALTHY");
        for (Reading row : result.readings()) {
            out().printf(
                            ROW,
                            row.quantity(),
                            row.result(),
                            row.reference(),
                            row.tolerance(),
                            row.verdict().word());
        }
        list(out(), "  problem: ", result.problems());
        out().flush();
    }
}
