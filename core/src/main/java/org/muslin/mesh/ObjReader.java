package org.muslin.mesh;

import com.fasterxml.jackson.core.io.NumberInput;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.muslin.input.InputException;
import org.muslin.input.InputFile;
import org.muslin.input.Words;

/**
 * Reads Wavefront OBJ: vertices, UVs, faces, lines, groups and textures. Any other line is passed over. The usual Java library reads
 * floats, and rounding a stiff sheet's rest shape to floats changes it.
 */
final class ObjReader {
    /** Cutting a polygon into triangles takes up to cubic time. */
    private static final int MAX_CORNERS = 1000;

    /** With the no-break space and the byte-order mark. */
    private static final String BLANKS = " \t\f\u00a0\ufeff";

    private final Path file;
    private final DoubleStream.Builder positions = DoubleStream.builder();
    private final DoubleStream.Builder uvs = DoubleStream.builder();
    private final IntStream.Builder starts = IntStream.builder().add(0);
    private final References cornerVertices = new References("vertex");
    private final References cornerUvs = new References("UV");
    private final References lineEnds = new References("vertex");
    private final List<Faces.Part> parts = new ArrayList<>();
    private final Textures textures = new Textures();
    private Faces.Part part = Faces.Part.PLAIN;
    private List<String> object = List.of();
    private int corners;
    private int line;

    private ObjReader(Path file) {
        this.file = file;
    }

    static Mesh read(Path file) {
        return scan(file).mesh();
    }

    /** The vertices alone, so the file needs no faces. */
    static double[] positions(Path file) {
        return scan(file).positions.build().toArray();
    }

    private static ObjReader scan(Path file) {
        if (file.toString().toLowerCase(Locale.ROOT).matches(".*\\.(stl|ply|glb|gltf|fbx)")) {
            throw new InputException(file + ": this format is not supported yet. Export the mesh as OBJ.");
        }
        // A line is held whole while it is read, and the file may be one line.
        long maxBytes = Runtime.getRuntime().maxMemory() / 8;
        try (BufferedReader in =
                new BufferedReader(new InputStreamReader(InputFile.open(file, maxBytes), StandardCharsets.UTF_8))) {
            return new ObjReader(file).read(in);
        } catch (IOException e) {
            throw InputFile.unreadable(file, e);
        }
    }

    private ObjReader read(BufferedReader in) throws IOException {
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
        return this;
    }

    private Mesh mesh() {
        if (parts.isEmpty()) {
            throw new InputException(file + " has no faces. It must be an OBJ file, saved as UTF-8 or ASCII.");
        }
        Capacity.require(cornerVertices.defined);
        int[] vertices = cornerVertices.finish();
        // Tools that strip a file's UVs often leave the faces' references to them.
        int[] uvIndices = cornerUvs.defined > 0
                ? cornerUvs.finish()
                : Arrays.stream(vertices).map(v -> -1).toArray();
        Faces faces = new Faces(
                starts.build().toArray(), vertices, uvIndices, uvs.build().toArray(), parts, lineEnds.finish());
        return Mesh.of(positions.build().toArray(), faces, Optional.of(String.valueOf(file.getFileName())));
    }

    private void parse(StringTokenizer words) {
        switch (words.hasMoreTokens() ? words.nextToken() : "") {
            case "v" -> {
                positions.add(number(words)).add(number(words)).add(number(words));
                lineEnds.defined++;
                if (++cornerVertices.defined % 100_000 == 0) {
                    Capacity.require(cornerVertices.defined);
                }
            }
            case "vt" -> {
                uvs.add(number(words)).add(words.hasMoreTokens() ? number(words) : 0);
                cornerUvs.defined++;
            }
            case "f" -> face(words);
            case "l" -> line(rest(words));
            case "mtllib" -> textures.addLibraries(file, String.join(" ", rest(words)));
            case "usemtl" -> part = new Faces.Part(part.groups(), textures.of(String.join(" ", rest(words))));
            case "o" -> {
                List<String> name = rest(words);
                object = name.isEmpty() ? name : List.of(String.join(" ", name));
                part = new Faces.Part(object, part.texture());
            }
            case "g" -> {
                // The format reads "g left sleeve" as two groups, and its author probably as one.
                List<String> names = rest(words);
                List<String> groups = Stream.of(object, names, List.of(String.join(" ", names)))
                        .flatMap(List::stream)
                        .filter(name -> !name.isEmpty())
                        .distinct()
                        .toList();
                part = new Faces.Part(groups, part.texture());
            }
            default -> {}
        }
    }

    private void face(StringTokenizer words) {
        List<String> references = rest(words);
        if (references.size() < 3 || references.size() > MAX_CORNERS) {
            throw error(line, "a face needs 3 to " + MAX_CORNERS + " corners, not " + references.size() + ".");
        }
        for (String reference : references) {
            int first = reference.indexOf('/');
            int second = reference.indexOf('/', first + 1);
            cornerVertices.add(first < 0 ? reference : reference.substring(0, first));
            String uv = first < 0 ? "" : reference.substring(first + 1, second < 0 ? reference.length() : second);
            if (uv.isEmpty()) {
                cornerUvs.indices.add(-1);
            } else {
                cornerUvs.add(uv);
            }
        }
        corners += references.size();
        starts.add(corners);
        parts.add(part);
    }

    private void line(List<String> references) {
        // Stray text may start with an "l" too.
        if (!references.stream().allMatch(reference -> reference.matches("[-+\\d/]+"))) {
            return;
        }
        for (int i = 1; i < 2 * references.size() - 1; i++) {
            lineEnds.add(references.get(i / 2).split("/", -1)[0]);
        }
    }

    private static List<String> rest(StringTokenizer words) {
        List<String> rest = new ArrayList<>();
        while (words.hasMoreTokens()) {
            rest.add(words.nextToken());
        }
        return rest;
    }

    private double number(StringTokenizer words) {
        if (!words.hasMoreTokens()) {
            throw error(line, "the line has too few numbers. They must be separated by spaces.");
        }
        String word = words.nextToken();
        double value;
        try {
            value = NumberInput.parseDouble(word, true);
        } catch (NumberFormatException e) {
            value = Double.NaN;
        }
        if (!Double.isFinite(value)) {
            throw error(line, Words.notNumber(word));
        }
        return value;
    }

    private InputException error(int where, String message) {
        return new InputException(file + ":" + where + ": " + message);
    }

    /** The faces' references to vertices or to UVs. They may point ahead, so the highest is checked at the end. */
    private final class References {
        final IntStream.Builder indices = IntStream.builder();
        int defined;
        private final String kind;
        private int highest;
        private int highestLine;

        References(String kind) {
            this.kind = kind;
        }

        void add(String word) {
            int index;
            try {
                index = Integer.parseInt(word);
            } catch (NumberFormatException e) {
                throw error(line, Words.quote(word) + " is not the number of a " + kind + ".");
            }
            if (index == 0 || index < -defined) {
                throw error(line, "there is no " + kind + " " + index + ". OBJ counts from 1, or back from -1.");
            }
            if (index > highest) {
                highest = index;
                highestLine = line;
            }
            indices.add(index < 0 ? defined + index : index - 1);
        }

        int[] finish() {
            if (highest > defined) {
                throw error(highestLine, "a face uses " + kind + " " + highest + ", but the file has " + defined + ".");
            }
            return indices.build().toArray();
        }
    }
}
