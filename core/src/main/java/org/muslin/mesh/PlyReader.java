package org.muslin.mesh;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.muslin.input.InputException;
import org.muslin.input.Words;

/**
 * Reads PLY, text or binary: vertices, polygons, and UVs by vertex or by corner. The libraries that read it are native,
 * and a damaged file must not be able to crash the process.
 */
final class PlyReader {
    private static final int MAX_HEADER_BYTES = 1_000_000;
    private static final Pattern HEADER_END = Pattern.compile("[\\r\\n]end_header[ \\t]*+");

    /** The type of a list's length is empty for a single number. */
    private record Property(String name, String lengthType, String type) {}

    private record Element(String name, int count, List<Property> properties) {
        int find(String names) {
            return properties.stream().map(p -> p.name.matches(names)).toList().indexOf(true);
        }
    }

    private final ByteBuffer data;
    private final Polygons polygons;
    private final List<Element> elements = new ArrayList<>();
    private boolean text;

    private PlyReader(byte[] bytes, Polygons polygons) {
        data = ByteBuffer.wrap(bytes);
        this.polygons = polygons;
    }

    static void read(byte[] bytes, Polygons polygons) {
        PlyReader reader = new PlyReader(bytes, polygons);
        try {
            reader.header(new String(bytes, 0, Math.min(bytes.length, MAX_HEADER_BYTES), StandardCharsets.ISO_8859_1));
            reader.elements.forEach(reader::read);
        } catch (BufferUnderflowException e) {
            throw new InputException("it is cut short: its header promises more. Export it again.", e);
        }
    }

    private void header(String start) {
        Matcher end = HEADER_END.matcher(start);
        if (!end.find()) throw new InputException("it is not PLY: its header has no end_header. Export it again.");
        for (String line : start.substring(0, end.start()).lines().toList()) {
            String[] words = line.strip().split("\\s+", -1);
            boolean list = words.length == 5 && words[1].equals("list");
            if (words[0].equals("format")) {
                text = line.contains("ascii");
                data.order(line.contains("big_endian") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
            } else if (words[0].equals("element") && words.length == 3) {
                elements.add(new Element(words[1], whole(ObjReader.number(words[2])), new ArrayList<>()));
            } else if (words[0].equals("property") && !elements.isEmpty() && (list || words.length == 3)) {
                Property property =
                        new Property(words[words.length - 1], list ? words[2] : "", words[words.length - 2]);
                elements.get(elements.size() - 1).properties.add(property);
            } else if (words[0].matches("element|property")) {
                throw new InputException("its header's line " + Words.quote(line) + " is damaged. Export it again.");
            }
        }
        // Binary data may begin with the byte of a line feed, so the header's first line says how lines end.
        data.position(Math.min(data.limit(), end.end() + (start.startsWith("ply\r\n") ? 2 : 1)));
    }

    private void read(Element element) {
        int[] xyz = {element.find("x"), element.find("y"), element.find("z")};
        int[] uv = {element.find("s|u|texture_u"), element.find("t|v|texture_v")};
        int indices = element.find("vertex_ind(ex|ices)");
        int cornerUvs = element.find("texcoord");
        boolean vertices = element.name.equals("vertex");
        if (vertices && (xyz[0] | xyz[1] | xyz[2]) < 0) throw new InputException("its vertices lack x, y or z.");
        if (element.name.equals("tristrips")) throw new InputException("it has triangle strips. Export it with faces.");
        boolean vertexUvs = polygons.uvCount() > 0;
        double[][] row = new double[element.properties.size()][];
        for (int i = 0; i < element.count && row.length > 0; i++) {
            for (int p = 0; p < row.length; p++) row[p] = read(element.properties.get(p), !vertices);
            if (vertices) {
                polygons.vertex(row[xyz[0]][0], row[xyz[1]][0], row[xyz[2]][0]);
                if ((uv[0] | uv[1]) >= 0) polygons.uv(row[uv[0]][0], row[uv[1]][0]);
            } else if (element.name.equals("face") && indices >= 0) {
                face(row[indices], cornerUvs < 0 ? new double[0] : row[cornerUvs], vertexUvs);
            }
        }
    }

    private void face(double[] vertices, double[] uvs, boolean vertexUvs) {
        for (int k = 0; k < vertices.length; k++) {
            int vertex = whole(vertices[k]);
            boolean own = uvs.length == 2 * vertices.length;
            polygons.corner(vertex, own ? polygons.uv(uvs[2 * k], uvs[2 * k + 1]) : vertexUvs ? vertex : -1);
        }
        polygons.close();
    }

    private double[] read(Property property, boolean mayBeEmpty) {
        int length = property.lengthType.isEmpty() ? 1 : whole(number(property.lengthType));
        if (length > data.remaining()) throw new BufferUnderflowException();
        double[] values = new double[mayBeEmpty ? length : Math.max(1, length)];
        for (int i = 0; i < length; i++) values[i] = number(property.type);
        return values;
    }

    private double number(String type) {
        if (text) return word();
        return switch (type) {
            case "char", "int8" -> data.get();
            case "uchar", "uint8" -> Byte.toUnsignedInt(data.get());
            case "short", "int16" -> data.getShort();
            case "ushort", "uint16" -> data.getChar();
            case "int", "int32" -> data.getInt();
            case "uint", "uint32" -> (double) Integer.toUnsignedLong(data.getInt());
            case "float", "float32" -> data.getFloat();
            case "double", "float64" -> data.getDouble();
            default -> throw new InputException("its header has the unknown type " + Words.quote(type) + ".");
        };
    }

    /** Scanners write nan for a normal that they lack. A position that is one is refused later. */
    private double word() {
        while (Byte.toUnsignedInt(data.get()) <= ' ') {}
        int start = data.position() - 1;
        while (data.hasRemaining() && Byte.toUnsignedInt(data.get(data.position())) > ' ') data.get();
        String word = new String(data.array(), start, data.position() - start, StandardCharsets.ISO_8859_1);
        return word.length() <= 4 && word.toLowerCase(Locale.ROOT).endsWith("nan")
                ? Double.NaN
                : ObjReader.number(word);
    }

    private static int whole(double value) {
        if (value < 0 || value != (int) value) {
            throw new InputException("it has " + Words.number(value) + " where a count or a vertex's number belongs.");
        }
        return (int) value;
    }
}
