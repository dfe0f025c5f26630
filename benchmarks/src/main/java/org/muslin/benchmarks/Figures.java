package org.muslin.benchmarks;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One section's results: a table, a few remarks and perhaps a plot. */
final class Figures {
    private static final MathContext DIGITS = new MathContext(3);

    /** Cells by their column's heading. */
    record Row(Map<String, Object> cells) {
        /** A number that is not finite leaves the cell empty. */
        Row put(String column, Object value) {
            if (!(value instanceof Double number) || Double.isFinite(number)) cells.put(column, value);
            return this;
        }
    }

    final String name;
    private final String command;
    private final String machine;
    private final List<Map<String, Object>> rows = new ArrayList<>();
    private final List<String> remarks = new ArrayList<>();
    private @Nullable Plot plot;

    Figures(String name, Options options) {
        this.name = name;
        command = "java -jar benchmarks/target/muslin-benchmarks.jar " + name + options.words();
        machine = Machine.describe(options.threads);
    }

    /** Starts a row. Its label shows the progress of a long section. */
    Row row(String column, String label) {
        System.err.println(name + ": " + label);
        Row row = new Row(new LinkedHashMap<>()).put(column, label);
        rows.add(row.cells());
        return row;
    }

    void remark(String sentence) {
        if (!remarks.contains(sentence)) remarks.add(sentence);
    }

    void plot(Plot kind) {
        plot = kind;
    }

    static String text(Object value) {
        if (value instanceof Boolean yes) return yes ? "yes" : "**no**";
        if (!(value instanceof Double number)) return value.toString().replace("|", "\\|");
        return new BigDecimal(number).round(DIGITS).stripTrailingZeros().toPlainString();
    }

    String markdown() {
        List<String> columns =
                rows.stream().flatMap(row -> row.keySet().stream()).distinct().toList();
        List<Function<String, String>> lines = new ArrayList<>(List.of(column -> column, column -> "---"));
        rows.forEach(row -> lines.add(column -> text(row.getOrDefault(column, ""))));
        Function<String, String> format = column -> "%-"
                + lines.stream()
                        .mapToInt(line -> line.apply(column).length())
                        .max()
                        .orElseThrow() + "s";
        String table = lines.stream()
                .map(line -> columns.stream()
                        .map(column -> format.apply(column).formatted(line.apply(column)))
                        .collect(Collectors.joining(" | ", "| ", " |")))
                .collect(Collectors.joining("\n"));
        return Stream.of(
                        rows.isEmpty() ? "" : table, String.join(" ", remarks), "`" + command + "` on " + machine + ".")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n\n", "", "\n"));
    }

    void save(Path folder) throws IOException {
        Map<String, Object> all = new LinkedHashMap<>();
        all.put("command", command);
        all.put("machine", machine);
        all.put("rows", rows);
        all.put("remarks", remarks);
        new ObjectMapper()
                .writerWithDefaultPrettyPrinter()
                .writeValue(folder.resolve(name + ".json").toFile(), all);
        savePlot(folder);
    }

    /** Returns the picture's name, if there is one. */
    Optional<String> savePlot(Path folder) throws IOException {
        if (plot == null || !plot.shows(rows)) return Optional.empty();
        Files.write(Files.createDirectories(folder).resolve(name + ".png"), plot.png(rows));
        return Optional.of(name + ".png");
    }
}
