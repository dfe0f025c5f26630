package org.muslin.mesh;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Polygons as a file has them, kept so that output can match input. A corner is one vertex of one polygon. Vertices
 * are numbered as they are written, which is before any welding.
 */
public final class Faces {
    private final int[] starts;
    private final int[] vertices;
    private final int[] uvIndices;
    private final double[] uvs;
    private final List<Part> parts;
    private final int[] lines;

    /** What a run of polygons has in common. */
    record Part(List<String> groups, Optional<Path> texture) {
        static final Part PLAIN = new Part(List.of(), Optional.empty());
    }

    /** Takes the arrays over. Polygon p owns the corners from starts[p] up to starts[p + 1]. */
    Faces(int[] starts, int[] vertices, int[] uvIndices, double[] uvs, List<Part> parts, int[] lines) {
        this.starts = starts;
        this.vertices = vertices;
        this.uvIndices = uvIndices;
        this.uvs = uvs;
        this.parts = parts;
        this.lines = lines;
    }

    /** Plain triangles, with a UV for each vertex or none at all. */
    static Faces ofTriangles(int[] triangles, double[] uvs) {
        int count = triangles.length / 3;
        int[] uvIndices = uvs.length > 0
                ? triangles
                : Arrays.stream(triangles).map(vertex -> -1).toArray();
        int[] starts = IntStream.rangeClosed(0, count).map(p -> 3 * p).toArray();
        return new Faces(starts, triangles, uvIndices, uvs, Collections.nCopies(count, Part.PLAIN), new int[0]);
    }

    public int count() {
        return starts.length - 1;
    }

    /** A polygon's first corner. Its last is the one before the next polygon's first. */
    public int start(int polygon) {
        return starts[polygon];
    }

    public int vertex(int corner) {
        return vertices[corner];
    }

    /** The corner's UV, or -1 where it has none. */
    public int uv(int corner) {
        return uvIndices[corner];
    }

    public int uvCount() {
        return uvs.length / 2;
    }

    public double u(int uv) {
        return uvs[2 * uv];
    }

    public double v(int uv) {
        return uvs[2 * uv + 1];
    }

    /** The names of the groups that a polygon belongs to. */
    public List<String> groups(int polygon) {
        return parts.get(polygon).groups();
    }

    Part part(int polygon) {
        return parts.get(polygon);
    }

    /** The two vertices of each segment of the file's lines, which belong to no polygon. */
    public int[] lines() {
        return lines.clone();
    }
}
