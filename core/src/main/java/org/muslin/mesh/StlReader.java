package org.muslin.mesh;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.geometry.euclidean.threed.Vector3D;
import org.apache.commons.geometry.io.euclidean.threed.FacetDefinition;
import org.apache.commons.geometry.io.euclidean.threed.FacetDefinitionReader;
import org.apache.commons.geometry.io.euclidean.threed.stl.BinaryStlFacetDefinitionReader;
import org.apache.commons.geometry.io.euclidean.threed.stl.TextStlFacetDefinitionReader;
import org.muslin.input.InputException;
import org.muslin.input.InputFile;

/** Reads STL, binary or text. Each solid of a text file is a group. */
final class StlReader {
    private static final int HEADER_BYTES = 84;
    private static final int FACET_BYTES = 50;

    private StlReader() {}

    static void read(byte[] bytes, Polygons polygons) throws IOException {
        try {
            if (isBinary(bytes)) add(new BinaryStlFacetDefinitionReader(new ByteArrayInputStream(bytes)), polygons);
            else text(bytes, polygons);
        } catch (RuntimeException e) {
            throw MeshFile.damaged("STL", e);
        }
    }

    /** CAD programs start binary files with "solid" too, so only the count of facets tells. Text makes it vast. */
    private static boolean isBinary(byte[] bytes) {
        if (bytes.length < HEADER_BYTES) return false;
        int count = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(HEADER_BYTES - Integer.BYTES);
        return count > 0 && count <= (bytes.length - HEADER_BYTES) / FACET_BYTES;
    }

    private static void text(byte[] bytes, Polygons polygons) throws IOException {
        StringWriter text = new StringWriter();
        InputFile.text(new ByteArrayInputStream(bytes)).transferTo(text);
        // The library stops at the end of the first solid, and a normal of "nan" is common where a facet has no area.
        for (String solid : text.toString().split("(?im)(?=^[ \\t]{0,80}solid\\b)", -1)) {
            if (solid.isBlank()) continue;
            if (!solid.toLowerCase(Locale.ROOT).contains("endsolid")) {
                throw new InputException("it is not STL, or is cut short. Export it again.");
            }
            String plain = solid.replaceAll("(?i)facet\\s++normal(\\s++\\S++){3}", "facet normal 0 0 0");
            TextStlFacetDefinitionReader reader = new TextStlFacetDefinitionReader(new StringReader(plain));
            String name = reader.getSolidName();
            polygons.part = new Faces.Part(name == null ? List.of() : List.of(name), Optional.empty());
            add(reader, polygons);
        }
    }

    private static void add(FacetDefinitionReader reader, Polygons polygons) {
        for (FacetDefinition facet = reader.readFacet(); facet != null; facet = reader.readFacet()) {
            for (Vector3D point : facet.getVertices()) {
                polygons.corner(polygons.vertexCount(), -1);
                polygons.vertex(point.getX(), point.getY(), point.getZ());
            }
            polygons.close();
        }
    }
}
