package org.muslin.file;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Collectors;
import org.muslin.mesh.Faces;
import org.muslin.mesh.Mesh;

/** Writes a mesh as OBJ with its own vertex order, polygons, UVs and groups. Every number reads back exactly. */
public final class ObjFile {
    private ObjFile() {}

    /** Writes a new file, with the mesh's vertices at these xyz positions. */
    public static void write(Path file, Mesh mesh, double[] xyz) throws IOException {
        Faces faces = mesh.faces();
        try (Writer out = Files.newBufferedWriter(file, StandardOpenOption.CREATE_NEW)) {
            StringBuilder line = new StringBuilder();
            for (int written = 0; written < mesh.writtenVertexCount(); written++) {
                int first = 3 * mesh.vertexOfWritten(written);
                line.append('v');
                for (int i = first; i < first + 3; i++) {
                    line.append(' ').append(digits(xyz[i]));
                }
                end(line, out);
            }
            for (int uv = 0; uv < faces.uvCount(); uv++) {
                end(line.append("vt ").append(digits(faces.u(uv))).append(' ').append(digits(faces.v(uv))), out);
            }
            List<String> groups = List.of();
            for (int p = 0; p < faces.count(); p++) {
                if (!faces.groups(p).equals(groups)) {
                    groups = faces.groups(p);
                    end(line.append('g').append(words(groups)), out);
                }
                line.append('f');
                for (int corner = faces.start(p); corner < faces.start(p + 1); corner++) {
                    line.append(' ').append(faces.vertex(corner) + 1);
                    if (faces.uv(corner) >= 0) {
                        line.append('/').append(faces.uv(corner) + 1);
                    }
                }
                end(line, out);
            }
        }
    }

    /** The same in place of any that a run wrote before. A file that can't be finished is not left behind. */
    static void replace(Path file, Mesh mesh, double[] xyz) throws IOException {
        Files.deleteIfExists(file);
        try {
            write(file, mesh, xyz);
        } catch (IOException e) {
            Files.deleteIfExists(file);
            throw e;
        }
    }

    /** The shortest text that is this very double. Java 17's own takes several times as long. */
    static String digits(double value) {
        return NumberOutput.toString(value, true);
    }

    /** A name with spaces is several words in OBJ. A backslash at the end would join the next line to this one. */
    private static String words(List<String> names) {
        return names.stream()
                .flatMap(name -> List.of(name.replace('\\', '_').split(" ")).stream())
                .distinct()
                .map(word -> " " + word)
                .collect(Collectors.joining());
    }

    private static void end(StringBuilder line, Writer out) throws IOException {
        out.append(line.append('\n'));
        line.setLength(0);
    }
}
