package org.muslin.mesh;

import com.fasterxml.jackson.core.io.NumberInput;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import java.util.stream.Stream;
import org.muslin.input.InputException;
import org.muslin.input.InputFile;
import org.muslin.input.Words;

/**
 * Reads Wavefront OBJ: vertices, UVs, faces, lines, groups and textures. Any other line is passed over. The usual Java
 * library reads floats, and rounding a stiff sheet's rest shape to floats changes it.
 */
final class ObjReader {
    /** With the no-break space and the byte-order mark. */
    private static final String BLANKS = " \t\f\u00a0\ufeff";

    private final Path file;
    private final Polygons polygons;
    private final References vertices = new References("vertex");
    private final References uvs = new References("UV");
    private final Textures textures = new Textures();
    private List<String> object = List.of();
    private int line;

    private ObjReader(Path file, Polygons polygons) {
        this.file = file;
        this.polygons = polygons;
    }

    static void read(Path file, InputStream in, Polygons polygons) throws IOException {
        ObjReader reader = new ObjReader(file, polygons);
        try {
            reader.read(new BufferedReader(InputFile.text(in)));
        } catch (InputException e) {
            throw new MeshFile.AtLine(reader.line, String.valueOf(e.getMessage()));
        }
        reader.vertices.requireWithin(polygons.vertexCount());
        if (polygons.uvCount() > 0) reader.uvs.requireWithin(polygons.uvCount());
    }

    private void read(BufferedReader in) throws IOException {
        StringBuilder statement = new StringBuilder();
        for (String text = in.readLine(); text != null; text = in.readLine()) {
            line++;
            int comment = text.indexOf('#');
            String code = (comment < 0 ? text : text.substring(0, comment)).stripTrailing();
            if (code.endsWith("\\")) {
                statement.append(code, 0, code.length() - 1).append(' ');
            } else {
                parse(new StringTokenizer(statement.append(code).toString(), BLANKS));
                statement.setLength(0);
            }
        }
    }

    private void parse(StringTokenizer words) {
        switch (words.hasMoreTokens() ? words.nextToken() : "") {
            case "v" -> polygons.vertex(number(words), number(words), number(words));
            case "vt" -> polygons.uv(number(words), words.hasMoreTokens() ? number(words) : 0);
            case "f" -> face(words);
            case "l" -> line(rest(words));
            case "mtllib" -> textures.addLibraries(file, String.join(" ", rest(words)));
            case "usemtl" ->
                polygons.part = new Faces.Part(polygons.part.groups(), textures.of(String.join(" ", rest(words))));
            case "o" -> {
                List<String> name = rest(words);
                object = name.isEmpty() ? name : List.of(String.join(" ", name));
                polygons.part = new Faces.Part(object, polygons.part.texture());
            }
            case "g" -> {
                // The format reads "g left sleeve" as two groups, and its author probably as one.
                List<String> names = rest(words);
                List<String> groups = Stream.of(object, names, List.of(String.join(" ", names)))
                        .flatMap(List::stream)
                        .filter(name -> !name.isEmpty())
                        .distinct()
                        .toList();
                polygons.part = new Faces.Part(groups, polygons.part.texture());
            }
            default -> {}
        }
    }

    private void face(StringTokenizer words) {
        while (words.hasMoreTokens()) {
            String reference = words.nextToken();
            int first = reference.indexOf('/');
            int second = reference.indexOf('/', first + 1);
            String uv = first < 0 ? "" : reference.substring(first + 1, second < 0 ? reference.length() : second);
            polygons.corner(
                    vertices.index(first < 0 ? reference : reference.substring(0, first), polygons.vertexCount()),
                    uv.isEmpty() ? -1 : uvs.index(uv, polygons.uvCount()));
        }
        polygons.close();
    }

    private void line(List<String> references) {
        // Stray text may start with an "l" too.
        if (!references.stream().allMatch(reference -> reference.matches("[-+\\d/]+"))) return;
        for (int i = 1; i < 2 * references.size() - 1; i++) {
            polygons.lineEnd(vertices.index(references.get(i / 2).split("/", -1)[0], polygons.vertexCount()));
        }
    }

    private static List<String> rest(StringTokenizer words) {
        List<String> rest = new ArrayList<>();
        while (words.hasMoreTokens()) {
            rest.add(words.nextToken());
        }
        return rest;
    }

    private static double number(StringTokenizer words) {
        if (!words.hasMoreTokens()) {
            throw new InputException("the line has too few numbers. They must be separated by spaces.");
        }
        return number(words.nextToken());
    }

    static double number(String word) {
        double value;
        try {
            value = NumberInput.parseDouble(word, true);
        } catch (NumberFormatException e) {
            value = Double.NaN;
        }
        if (!Double.isFinite(value)) {
            throw new InputException(Words.notNumber(word));
        }
        return value;
    }

    /** References to vertices or to UVs. They may point ahead, so the highest is checked at the end. */
    private final class References {
        private final String kind;
        private int highest;
        private int highestLine;

        References(String kind) {
            this.kind = kind;
        }

        int index(String word, int defined) {
            int index;
            try {
                index = Integer.parseInt(word);
            } catch (NumberFormatException e) {
                throw new InputException(Words.quote(word) + " is not the number of a " + kind + ".", e);
            }
            if (index == 0 || index < -defined) {
                throw new InputException("there is no " + kind + " " + index + ". OBJ counts from 1, or back from -1.");
            }
            if (index > highest) {
                highest = index;
                highestLine = line;
            }
            return index < 0 ? defined + index : index - 1;
        }

        void requireWithin(int defined) {
            if (highest > defined) {
                throw new MeshFile.AtLine(
                        highestLine, "a face uses " + kind + " " + highest + ", but the file has " + defined + ".");
            }
        }
    }
}
