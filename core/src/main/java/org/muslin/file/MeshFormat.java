package org.muslin.file;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.muslin.export.Figure;
import org.muslin.export.Film;
import org.muslin.export.Format;

/** The formats that store each moving object apart, with its own vertices. */
public enum MeshFormat implements Format {
    /** NAME.pc2. */
    PC2 {
        @Override
        public List<String> files(Film film) {
            return film.figures().stream()
                    .filter(Figure::moves)
                    .map(Caches::name)
                    .toList();
        }

        @Override
        public Sink open(Film film, Folder folder, int kept) throws IOException {
            return Caches.writing(film, folder, kept);
        }
    },

    /** frames/NAME_0000.obj. */
    OBJ {
        @Override
        public List<String> files(Film film) {
            return film.figures().stream()
                    .filter(MeshFormat::hasFrames)
                    .map(figure -> frameName(figure, "*"))
                    .toList();
        }

        @Override
        public Sink open(Film film, Folder folder, int kept) {
            Axes axes = new Axes(film.yUp());
            return frame -> {
                for (int i = 0; i < film.figures().size(); i++) {
                    Figure figure = film.figures().get(i);
                    if (hasFrames(figure)) {
                        String name = frameName(figure, String.format(Locale.ROOT, "%04d", frame.number()));
                        ObjFile.replace(folder.file(name), figure.mesh(), axes.toFile(frame.positions(i)));
                    }
                }
            };
        }
    };

    private static boolean hasFrames(Figure figure) {
        return figure.moves() && figure.kind() != Figure.Kind.PLANE;
    }

    private static String frameName(Figure figure, String number) {
        return "frames/" + figure.name() + "_" + number + ".obj";
    }
}
