package org.muslin.file;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.muslin.Simulation;
import org.muslin.export.Exporter;
import org.muslin.export.Film;
import org.muslin.export.Format;
import org.muslin.export.Frame;
import org.muslin.input.InputException;
import org.muslin.input.Words;

/**
 * Writes a run to a folder as it goes, in memory that doesn't grow with its length. Call {@link #frame()} at the
 * start and after each step, then {@link #finish}. An earlier run in the folder moves to {@code earlier-N} there.
 */
public final class Results implements AutoCloseable {
    /** The formats that every frame is written in, and whether OBJ and PC2 files have y up. */
    public record Options(List<Format> formats, boolean yUp) {
        public static final Options DEFAULT = new Options(List.of(MeshFormat.PC2), false);

        public Options {
            formats = List.copyOf(formats);
        }
    }

    private final Path directory;
    private final Simulation simulation;
    private final Film film;
    private final RunFolder folder;
    private final Exporter exporter;
    private final SensorTables tables;
    private int frames;

    private Results(Path directory, Simulation simulation, Options options, Optional<SavedRun> saved)
            throws IOException {
        this.directory = directory;
        this.simulation = simulation;
        film = Film.of(simulation, options.yUp());
        // The last picture is the renderer's to write, but belongs to the run.
        List<String> names = new ArrayList<>(
                List.of("summary.json", "final.png", "frames/*.png", SavedRun.FILE, SavedRun.UNFINISHED));
        names.addAll(Cast.files(film));
        options.formats().forEach(format -> names.addAll(format.files(film)));
        names.addAll(SensorTables.files(simulation.sensors()));
        names.forEach(name -> requireSpelling(directory, name));
        folder = saved.isPresent() ? RunFolder.reopen(directory, names) : RunFolder.claim(directory, names);
        tables = new SensorTables(folder, simulation.sensors());
        int kept = saved.isPresent() ? simulation.frame() : 0;
        frames = kept;
        try {
            // Whatever can refuse does so before anything is taken out.
            if (kept > 0 && options.formats().stream().anyMatch(Format::startsOver)) {
                Caches.reading(film, directory, kept).close();
            }
            if (saved.isPresent()) {
                saved.get().rewind(folder, kept);
            }
            exporter = export(options.formats(), kept);
        } catch (IOException | RuntimeException e) {
            folder.close();
            throw e;
        }
    }

    private Exporter export(List<Format> formats, int kept) throws IOException {
        if (kept == 0 || formats.stream().noneMatch(Format::startsOver)) {
            return new Exporter(film, formats, folder::file, kept);
        }
        try (Caches earlier = Caches.reading(film, directory, kept)) {
            return new Exporter(earlier.fromStart(), formats, folder::file, kept).repeat(kept, earlier::read);
        }
    }

    /** Throws {@link InputException} if the folder can't be written, or a file of the user's is in the way. */
    public static Results open(Path directory, Simulation simulation, Options options) {
        return open(directory, simulation, options, Optional.empty());
    }

    /** Goes on in a run's folder, with the same options. The simulation must be at the saved run's state. */
    public static Results resume(Path directory, Simulation simulation, Options options, SavedRun saved) {
        return open(directory, simulation, options, Optional.of(saved));
    }

    private static Results open(Path directory, Simulation simulation, Options options, Optional<SavedRun> saved) {
        try {
            return new Results(directory, simulation, options, saved);
        } catch (IOException e) {
            throw new InputException(cantWrite(directory, e), e);
        }
    }

    /** Records the simulation's current frame. Its shapes are written on another thread. */
    public void frame() {
        try {
            exporter.add(frame -> frame.capture(simulation));
            frames++;
            tables.frame();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Waits until every frame so far is in its files. */
    public void flush() {
        try {
            exporter.flush();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /**
     * Replaces the folder's checkpoint. Call it before {@link #frame()} records the simulation's current frame.
     *
     * @param settings whatever the caller will want to know when it resumes
     */
    public void checkpoint(Fingerprint scene, Map<String, String> settings, double stepSeconds) {
        flush();
        try {
            SavedRun.write(folder, simulation.checkpoint(), scene, settings, stepSeconds);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Writes the end state and the summary, given the wall time spent in stepping. */
    public void finish(double stepSeconds) {
        try {
            // The end state first: it is worth having even if an export has failed.
            Cast.write(folder, film, new Frame(film.figures()).capture(simulation), frames);
            Summary.write(folder.file("summary.json"), simulation, stepSeconds);
            exporter.close();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    @Override
    public void close() {
        try (folder;
                exporter) {
            tables.close();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Java spells file names in the locale's character set. Better to learn now than after the run. */
    private static void requireSpelling(Path directory, String name) {
        try {
            Path unused = directory.resolve(name.replace('*', '0'));
        } catch (InvalidPathException e) {
            throw new InputException(
                    "this locale can't spell the file name " + Words.quote(name) + ". Set LC_ALL=C.UTF-8.", e);
        }
    }

    private UncheckedIOException failure(IOException cause) {
        return new UncheckedIOException(cantWrite(directory, cause), cause);
    }

    static String cantWrite(Path directory, IOException cause) {
        return "results can't be written to " + directory + ": " + Words.reason(cause) + ".";
    }
}
