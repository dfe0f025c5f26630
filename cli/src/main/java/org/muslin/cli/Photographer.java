package org.muslin.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.muslin.Simulation;
import org.muslin.export.Format;
import org.muslin.export.Frame;
import org.muslin.file.Recording;
import org.muslin.input.InputException;
import org.muslin.render.Footage;
import org.muslin.render.NoGraphicsException;
import org.muslin.render.Pictures;

/** A run's pictures: the last one where OpenGL can be had, and every frame on request. */
final class Photographer implements AutoCloseable {
    private final Set<Export> exports;
    private final Size size;
    private @Nullable Pictures film;

    /** A request for every frame fails here, before anything is simulated, if it can't be met. */
    Photographer(Set<Export> exports, Size size) {
        this.exports = exports;
        this.size = size;
        try {
            boolean everyFrame = exports.contains(Export.PNG) || exports.contains(Export.MP4);
            film = everyFrame ? Pictures.openQuick(size.width(), size.height()) : null;
        } catch (NoGraphicsException e) {
            throw new InputException("exporting png or mp4 needs OpenGL: " + e.getMessage() + ".", e);
        }
    }

    /** Those formats, and the pictures of every frame if they are wanted. */
    List<Format> besides(List<Format> formats) {
        List<Format> all = new ArrayList<>(formats);
        if (film != null) {
            all.add(new Footage(film, exports.contains(Export.PNG), exports.contains(Export.MP4)));
        }
        return all;
    }

    /** With the whole run known, the camera need never move. */
    void foresee(Recording recording) {
        Frame frame = new Frame(recording.film().figures());
        for (int number = 0; film != null && number <= recording.lastFrame(); number++) {
            film.foresee(recording.read(number, frame));
        }
    }

    /** Ends the film and writes final.png, or returns a note on why there is none. */
    Optional<String> finish(Simulation simulation, Path folder) throws IOException {
        close();
        try (Pictures pictures = Pictures.open(size.width(), size.height())) {
            Pictures.write(pictures.still(Frame.of(simulation)), folder.resolve("final.png"));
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
