package org.muslin.cli;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.muslin.input.InputException;
import org.muslin.validation.Plot;
import org.muslin.validation.Reading;
import org.muslin.validation.Result;

/** A Markdown page whose results are replaced, while its other text stays. Plots go in a folder of the same name. */
final class ValidationPage {
    private static final String BEGIN = "<!-- From here to the next comment is written by muslin validate. -->";
    private static final String END = "<!-- End of the results. -->";
    private static final String SUFFIX = ".md";

    private final Path file;
    private final Path plots;

    /** Tries the place at once, so that a long run isn't lost to a bad path. */
    ValidationPage(Path file) throws IOException {
        String name = String.valueOf(file.getFileName());
        if (!name.endsWith(SUFFIX) || name.equals(SUFFIX) || Files.isDirectory(file)) {
            throw new InputException("--report takes a Markdown file, such as validation.md, not " + file + ".");
        }
        this.file = file;
        plots = file.resolveSibling(name.substring(0, name.length() - SUFFIX.length()));
        Files.createDirectories(plots);
        text();
    }

    void write(String summary, List<Result> results) throws IOException {
        StringBuilder section = new StringBuilder(BEGIN + "\n\n" + summary + "\n\n");
        for (Map.Entry<String, List<Result>> group :
                grouped(results.stream(), result -> result.of().group()).entrySet()) {
            section.append("### ").append(group.getKey()).append("\n\n");
            draw(section, group.getValue());
            tabulate(section, group.getValue());
        }
        section.append(END);
        String text = text();
        int end = text.indexOf(END);
        int begin = text.lastIndexOf(BEGIN, end);
        Files.writeString(
                file,
                begin < 0
                        ? text + "\n" + section + "\n"
                        : text.substring(0, begin) + section + text.substring(end + END.length()));
    }

    private String text() throws IOException {
        return Files.exists(file) ? Files.readString(file) : "# Validation\n";
    }

    private void draw(StringBuilder section, List<Result> results) throws IOException {
        Stream<Plot.Point> points = results.stream().flatMap(result -> result.points().stream());
        for (Map.Entry<Plot, List<Plot.Point>> figure :
                grouped(points, Plot.Point::plot).entrySet()) {
            Plot plot = figure.getKey();
            String name = plot.name() + ".png";
            Chart.save(plot, grouped(figure.getValue().stream(), Plot.Point::series), plots.resolve(name));
            section.append("![" + plot.title() + "](<" + plots.getFileName() + "/" + name + ">)\n\n");
        }
    }

    private static void tabulate(StringBuilder section, List<Result> results) {
        row(section, "Case", "Health", "Quantity", "Result", "Reference", "Tolerance", "Verdict");
        section.append("|---|---|---|---|---|---|---|\n");
        for (Result result : results) {
            String name = "`" + result.of() + "`";
            String health = result.healthy() ? "clean" : "**UNHEALTHY**";
            for (Reading reading : result.readings()) {
                row(
                        section,
                        name,
                        health,
                        reading.quantity(),
                        reading.result(),
                        reading.reference(),
                        reading.tolerance(),
                        reading.verdict().word());
                name = "";
                health = "";
            }
        }
        section.append('\n');
    }

    private static void row(StringBuilder section, String... cells) {
        section.append("| ").append(String.join(" | ", cells)).append(" |\n");
    }

    private static <K, T> Map<K, List<T>> grouped(Stream<T> items, Function<T, K> key) {
        return items.collect(groupingBy(key, LinkedHashMap::new, toList()));
    }
}
