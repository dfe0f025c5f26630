package org.muslin.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.muslin.Simulation;
import org.muslin.input.InputException;
import org.muslin.render.NoGraphicsException;
import org.muslin.render.Pictures;
import org.muslin.render.Snapshot;

/** A run's pictures: the last one where OpenGL can be had, and every frame on request. */
final class Photographer implements AutoCloseable {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 960;

    private @Nullable Pictures film;

    /** A request for every frame fails here, before anything is simulated, if it can't be met. */
    Photographer(boolean everyFrame) {
        try {
            film = everyFrame ? Pictures.openQuick(WIDTH, HEIGHT) : null;
        } catch (NoGraphicsException e) {
            throw new InputException("--export png needs OpenGL: " + e.getMessage() + ".", e);
        }
    }

    void frame(Simulation simulation, Path folder) throws IOException {
        if (film != null) {
            String name = String.format(Locale.ROOT, "%04d.png", simulation.frame());
            Path file = Files.createDirectories(folder.resolve("frames")).resolve(name);
            Pictures.write(film.next(Snapshot.of(simulation)), file);
        }
    }

    /** Ends the film and writes final.png, or returns a note on why there is none. */
    Optional<String> finish(Simulation simulation, Path folder) throws IOException {
        close();
        try (Pictures pictures = Pictures.open(WIDTH, HEIGHT)) {
            Pictures.write(pictures.still(Snapshot.of(simulation)), folder.resolve("final.png"));
            return Optional.empty();
        } catch (NoGraphicsException e) {
            return Optional.of("note: no final.png, since " + e.getMessage() + ".");
        }
    }

    @Override
    public void close() {
        if (film != null) {
            film.close();
            film = null;
        }
    }
}
