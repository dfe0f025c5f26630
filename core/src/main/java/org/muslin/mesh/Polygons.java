package org.muslin.mesh;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.muslin.input.InputException;

/** Gathers the vertices and polygons of a file as they are read, and refuses more than can be simulated. */
final class Polygons {
    /** Cutting a polygon into triangles takes up to cubic time. */
    static final int MAX_CORNERS = 1000;

    private static final int BETWEEN_CHECKS = 50_000;

    private final DoubleStream.Builder positions = DoubleStream.builder();
    private final DoubleStream.Builder uvs = DoubleStream.builder();
    private final IntStream.Builder starts = IntStream.builder().add(0);
    private final IntStream.Builder cornerVertices = IntStream.builder();
    private final IntStream.Builder cornerUvs = IntStream.builder();
    private final IntStream.Builder lines = IntStream.builder();
    private final List<Faces.Part> parts = new ArrayList<>();
    /** How many of the file's vertices make one, at most, once it is welded. */
    private final int split;

    private int vertexCount;
    private int uvCount;
    private int corners;
    private int firstCorner;

    /** For the polygons to come. */
    Faces.Part part = Faces.Part.PLAIN;

    Polygons(int split) {
        this.split = split;
    }

    int vertexCount() {
        return vertexCount;
    }

    int uvCount() {
        return uvCount;
    }

    void vertex(double x, double y, double z) {
        positions.add(x).add(y).add(z);
        if (++vertexCount % BETWEEN_CHECKS == 0) Capacity.require(vertexCount / (double) split);
    }

    /** Returns its number. */
    int uv(double u, double v) {
        if (!Double.isFinite(u + v)) throw new InputException("a UV is not a finite number.");
        uvs.add(u).add(v);
        return uvCount++;
    }

    /** The UV may be -1. Either may still be to come. */
    void corner(int vertex, int uv) {
        cornerVertices.add(vertex);
        cornerUvs.add(uv);
        if (++corners % BETWEEN_CHECKS == 0) Capacity.requireCorners(corners);
    }

    /** Makes a polygon of the corners since the last. */
    void close() {
        requireCorners(corners - firstCorner);
        firstCorner = corners;
        starts.add(corners);
        parts.add(part);
    }

    static void requireCorners(long count) {
        if (count < 3 || count > MAX_CORNERS) {
            throw new InputException("a face needs 3 to " + MAX_CORNERS + " corners, not " + count + ".");
        }
    }

    /** One end of a loose edge. */
    void lineEnd(int vertex) {
        lines.add(vertex);
    }

    /** The vertices alone, so the file needs no faces. */
    double[] positions() {
        return positions.build().toArray();
    }

    Mesh mesh(Path file) {
        if (parts.isEmpty()) {
            throw new InputException(
                    "it has no faces. Export a surface, as OBJ, STL, PLY or glTF with that extension.");
        }
        Capacity.require(vertexCount / (double) split);
        int[] vertices = cornerVertices.build().toArray();
        Arrays.stream(vertices).forEach(vertex -> Mesh.requireVertex(vertex, vertexCount));
        // Tools that strip a file's UVs often leave the faces' references to them.
        int[] uvIndices = cornerUvs.build().map(uv -> uv < uvCount ? uv : -1).toArray();
        Faces faces = new Faces(
                starts.build().toArray(),
                vertices,
                uvIndices,
                uvs.build().toArray(),
                parts,
                lines.build().toArray());
        return Mesh.of(positions(), faces, Optional.of(String.valueOf(file.getFileName())));
    }
}
