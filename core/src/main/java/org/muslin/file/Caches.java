package org.muslin.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.muslin.export.Figure;
import org.muslin.export.Film;
import org.muslin.export.Format;
import org.muslin.export.Frame;
import org.muslin.input.InputException;

/** The PC2 files of a run, one for each figure that moves. */
final class Caches implements Format.Sink {
    private interface Opener {
        PointCache open(Figure figure) throws IOException;
    }

    private final Film film;
    private final Axes axes;
    private final Map<Integer, PointCache> caches = new HashMap<>();

    private Caches(Film film, Opener opener) throws IOException {
        this.film = film;
        axes = new Axes(film.yUp());
        try {
            for (int i = 0; i < film.figures().size(); i++) {
                if (film.figures().get(i).moves()) {
                    caches.put(i, opener.open(film.figures().get(i)));
                }
            }
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    static String name(Figure figure) {
        return figure.name() + ".pc2";
    }

    /** To add to, after the frames that a resumed run has kept. */
    static Caches writing(Film film, Format.Folder folder, int kept) throws IOException {
        return new Caches(film, figure -> {
            Path file = folder.file(name(figure));
            if (kept > 0) {
                return PointCache.cut(present(file), figure.mesh(), kept);
            }
            Files.deleteIfExists(file);
            return new PointCache(file, figure.mesh());
        });
    }

    static Caches reading(Film film, Path folder, int frames) throws IOException {
        return new Caches(
                film, figure -> PointCache.open(present(folder.resolve(name(figure))), figure.mesh(), frames));
    }

    private static Path present(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new InputException(
                    file + " is missing, and with it the run's frames. Run the scene again, without --export none.");
        }
        return file;
    }

    @Override
    public void add(Frame frame) throws IOException {
        for (Map.Entry<Integer, PointCache> each : caches.entrySet()) {
            each.getValue().add(axes.toFile(frame.positions(each.getKey())));
        }
    }

    void read(int number, Frame frame) throws IOException {
        for (Map.Entry<Integer, PointCache> each : caches.entrySet()) {
            double[] xyz = frame.move(each.getKey());
            each.getValue().read(number, xyz);
            axes.toScene(xyz);
        }
        frame.at(number, number / film.frameRate());
    }

    /** The film, with each figure starting as it is in frame 0. */
    Film fromStart() throws IOException {
        Frame first = new Frame(film.figures());
        read(0, first);
        List<Figure> figures = new ArrayList<>();
        for (Figure f : film.figures()) {
            figures.add(
                    new Figure(f.name(), f.kind(), f.movement(), f.mesh(), f.look(), first.positions(figures.size())));
        }
        return new Film(figures, film.frameRate(), film.lastFrame(), film.yUp());
    }

    @Override
    public void close() throws IOException {
        for (PointCache cache : caches.values()) {
            cache.close();
        }
    }
}
