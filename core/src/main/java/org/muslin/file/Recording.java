package org.muslin.file;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.muslin.export.Exporter;
import org.muslin.export.Film;
import org.muslin.export.Format;
import org.muslin.export.Frame;
import org.muslin.input.InputException;
import org.muslin.input.InputFile;

/** A finished run, read from its folder a frame at a time. It needs neither the scene nor its meshes. */
public final class Recording implements AutoCloseable {
    private final Path folder;
    private final Film film;
    private final Caches caches;

    private Recording(Path folder) throws IOException {
        this.folder = folder;
        Film ended = Cast.read(folder);
        caches = Caches.reading(ended, folder, ended.lastFrame().orElseThrow() + 1);
        film = caches.fromStart();
    }

    /** Throws {@link InputException} unless the folder holds a finished run with its PC2 files. */
    public static Recording open(Path folder) {
        try {
            return new Recording(folder);
        } catch (IOException e) {
            throw InputFile.unreadable(folder, e);
        }
    }

    public static boolean isIn(Path folder) {
        return Cast.isIn(folder);
    }

    public Film film() {
        return film;
    }

    public int lastFrame() {
        return film.lastFrame().orElseThrow();
    }

    /** Fills a frame of this recording's figures, and returns it. */
    public Frame read(int number, Frame frame) {
        if (number < 0 || number > lastFrame()) {
            throw new InputException("there is no frame " + number + ". They run from 0 to " + lastFrame() + ".");
        }
        try {
            caches.read(number, frame);
            return frame;
        } catch (IOException e) {
            throw InputFile.unreadable(folder, e);
        }
    }

    /**
     * Adds formats to the run's folder, and returns their files' names. It replaces only what Muslin wrote, and leaves
     * the PC2 files, which it reads, as they are.
     *
     * @param onFrame called after each frame
     */
    public List<String> export(List<Format> formats, Runnable onFrame) {
        List<Format> others =
                formats.stream().filter(format -> format != MeshFormat.PC2).toList();
        List<String> names =
                others.stream().flatMap(format -> format.files(film).stream()).toList();
        try (RunFolder run = RunFolder.reopen(folder, names);
                Exporter exporter = new Exporter(film, others, run::file, 0)) {
            for (int i = 0; i <= lastFrame(); i++) {
                int number = i;
                exporter.add(frame -> read(number, frame));
                onFrame.run();
            }
            return names;
        } catch (IOException e) {
            throw new UncheckedIOException(Results.cantWrite(folder, e), e);
        }
    }

    @Override
    public void close() {
        try {
            caches.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
