package org.muslin.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.muslin.input.InputException;

/** A Markdown page in which each section's results are replaced, while all else stays. Plots go in a folder beside it. */
final class Page {
    private static final String SUFFIX = ".md";

    private final Path file;
    private final String plots;

    /** Tries the place at once, so that a long run isn't lost to a bad path. */
    Page(Path file) throws IOException {
        String name = String.valueOf(file.getFileName());
        if (!name.endsWith(SUFFIX) || name.equals(SUFFIX) || Files.isDirectory(file)) {
            throw new InputException("--report takes a Markdown file, such as performance.md, not " + file + ".");
        }
        this.file = file;
        plots = name.substring(0, name.length() - SUFFIX.length());
        Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
        if (!Files.exists(file)) Files.writeString(file, "# Performance\n");
    }

    void replace(Figures figures) throws IOException {
        String opening = "<!-- The results of " + figures.name + " -->";
        String closing = "<!-- End of " + figures.name + " -->";
        String picture = figures.savePlot(file.resolveSibling(plots))
                .map(png -> "![" + figures.name + "](<" + plots + "/" + png + ">)\n\n")
                .orElse("");
        String results = opening + "\n\n" + picture + figures.markdown() + "\n" + closing;
        String text = Files.readString(file);
        int end = text.indexOf(closing);
        int begin = text.lastIndexOf(opening, end);
        Files.writeString(
                file,
                begin < 0
                        ? text + "\n" + results + "\n"
                        : text.substring(0, begin) + results + text.substring(end + closing.length()));
    }
}
