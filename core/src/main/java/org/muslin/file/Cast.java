package org.muslin.file;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Properties;
import org.muslin.export.Figure;
import org.muslin.export.Film;
import org.muslin.export.Frame;
import org.muslin.input.InputException;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Body;
import org.muslin.scene.Shape;

/** The files from which a finished run's figures are made again: final/NAME.obj, and a list of what OBJ can't say. */
final class Cast {
    private static final String LIST = ".muslin-cast";
    private static final int VERSION = 1;

    private Cast() {}

    static List<String> files(Film film) {
        List<String> names = new ArrayList<>(List.of(LIST));
        film.figures().stream()
                .filter(figure -> figure.kind() != Figure.Kind.PLANE)
                .forEach(figure -> names.add(finalName(figure.name())));
        return names;
    }

    private static String finalName(String object) {
        return "final/" + object + ".obj";
    }

    /** Writes the last of that many frames. */
    static void write(RunFolder folder, Film film, Frame end, int frames) throws IOException {
        Properties list = new Properties();
        list.setProperty("version", "" + VERSION);
        list.setProperty("frames", "" + frames);
        list.setProperty("frame_rate", "" + film.frameRate());
        list.setProperty("y_up", "" + film.yUp());
        Axes axes = new Axes(film.yUp());
        for (int i = 0; i < film.figures().size(); i++) {
            Figure figure = film.figures().get(i);
            Mesh mesh = figure.mesh();
            String key = i + ".";
            list.setProperty(key + "name", figure.name());
            list.setProperty(key + "kind", figure.kind().name());
            list.setProperty(key + "movement", figure.movement().name());
            list.setProperty(key + "colour", Integer.toHexString(figure.look().colour()));
            list.setProperty(key + "welded", "" + (mesh.vertexCount() < mesh.writtenVertexCount()));
            // Relative, so that a project can move with its results.
            Path home = folder.file(LIST).toAbsolutePath().normalize().resolveSibling("");
            figure.look().texture().ifPresent(file -> list.setProperty(key + "texture", Relative.path(home, file)));
            if (figure.kind() == Figure.Kind.PLANE) {
                list.setProperty(
                        key + "corners", Arrays.toString(end.positions(i)).replaceAll("[\\[\\],]", ""));
            } else {
                ObjFile.replace(folder.file(finalName(figure.name())), mesh, axes.toFile(end.positions(i)));
            }
        }
        Files.deleteIfExists(folder.file(LIST));
        try (Writer out = Files.newBufferedWriter(folder.file(LIST))) {
            list.store(out, "What muslin view and muslin export need to play this run");
        }
    }

    static boolean isIn(Path folder) {
        return Files.isRegularFile(folder.resolve(LIST));
    }

    /** The figures start as the run ended. */
    static Film read(Path folder) throws IOException {
        Path file = folder.resolve(LIST);
        if (!isIn(folder)) {
            throw new InputException(folder + " holds no finished run. Give the folder that muslin run wrote to.");
        }
        Properties list = new Properties();
        try (Reader in = Files.newBufferedReader(file)) {
            list.load(in);
            if (Integer.parseInt(get(list, "version")) > VERSION) {
                throw new InputException(folder + " was written by a newer Muslin. Update this one.");
            }
            boolean yUp = Boolean.parseBoolean(get(list, "y_up"));
            List<Figure> figures = new ArrayList<>();
            while (list.containsKey(figures.size() + ".name")) {
                figures.add(figure(folder, list, figures.size() + ".", yUp));
            }
            int frames = Integer.parseInt(get(list, "frames"));
            double rate = Double.parseDouble(get(list, "frame_rate"));
            if (frames < 1 || !Double.isFinite(rate) || rate <= 0) {
                throw new IllegalArgumentException("it has no frames");
            }
            return new Film(figures, rate, OptionalInt.of(frames - 1), yUp);
        } catch (InputException e) {
            throw e;
        } catch (IllegalArgumentException e) {
            throw new InputException(file + " is damaged (" + e.getMessage() + "). Run the scene again.", e);
        }
    }

    private static Figure figure(Path folder, Properties list, String key, boolean yUp) {
        // The name becomes part of paths, so it must be one that a scene could have.
        String name = Body.plane(get(list, key + "name")).name();
        Figure.Kind kind = Figure.Kind.valueOf(get(list, key + "kind"));
        Mesh mesh = kind == Figure.Kind.PLANE ? new Shape.Plane().mesh() : Mesh.read(folder.resolve(finalName(name)));
        mesh = Boolean.parseBoolean(get(list, key + "welded")) ? mesh.weld() : mesh;
        double[] xyz = mesh.positions();
        new Axes(yUp).toScene(xyz);
        if (kind == Figure.Kind.PLANE) {
            xyz = Arrays.stream(get(list, key + "corners").split(" "))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
        }
        Optional<Path> texture = Optional.ofNullable(list.getProperty(key + "texture"))
                .map(folder::resolve)
                .filter(Files::isRegularFile);
        Figure.Look look = new Figure.Look(Integer.parseInt(get(list, key + "colour"), 16), texture);
        return new Figure(name, kind, Figure.Movement.valueOf(get(list, key + "movement")), mesh, look, xyz);
    }

    private static String get(Properties list, String key) {
        String value = list.getProperty(key);
        if (value == null) {
            throw new IllegalArgumentException("it lacks " + key);
        }
        return value;
    }
}
