package org.muslin.mesh;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Cuts some polygons out of a mesh. */
final class Groups {
    private Groups() {}

    static IntStream corners(Faces faces, int[] polygons) {
        return Arrays.stream(polygons).flatMap(p -> IntStream.range(faces.start(p), faces.start(p + 1)));
    }

    /** The polygons with the vertices and UVs that they use, each in its former order. */
    static Mesh extract(Mesh mesh, int[] polygons) {
        Faces faces = mesh.faces();
        int[] vertices = corners(faces, polygons).map(faces::vertex).toArray();
        int[] uvs = corners(faces, polygons).map(faces::uv).toArray();
        double[] all = mesh.positions();
        int[] kept = renumber(vertices);
        double[] positions = Arrays.stream(kept)
                .map(mesh::vertexOfWritten)
                .flatMap(v -> IntStream.range(3 * v, 3 * v + 3))
                .mapToDouble(i -> all[i])
                .toArray();
        double[] coordinates = Arrays.stream(renumber(uvs))
                .boxed()
                .flatMapToDouble(uv -> DoubleStream.of(faces.u(uv), faces.v(uv)))
                .toArray();
        int[] starts = new int[polygons.length + 1];
        for (int i = 0; i < polygons.length; i++) {
            starts[i + 1] = starts[i] + faces.start(polygons[i] + 1) - faces.start(polygons[i]);
        }
        List<Faces.Part> parts = Arrays.stream(polygons).mapToObj(faces::part).toList();
        int[] ends = Arrays.stream(faces.lines())
                .map(v -> Arrays.binarySearch(kept, v))
                .toArray();
        int[] lines = IntStream.range(0, ends.length)
                .filter(i -> ends[i] >= 0 && ends[i ^ 1] >= 0)
                .map(i -> ends[i])
                .toArray();
        Mesh part = Mesh.of(positions, new Faces(starts, vertices, uvs, coordinates, parts, lines), mesh.file());
        return mesh.vertexCount() < mesh.writtenVertexCount() ? part.weld() : part;
    }

    /** Closes the gaps between the indices, in place, leaving -1 alone. Returns the old index of each new one. */
    private static int[] renumber(int[] indices) {
        int[] used =
                Arrays.stream(indices).filter(i -> i >= 0).sorted().distinct().toArray();
        Arrays.setAll(indices, i -> indices[i] < 0 ? -1 : Arrays.binarySearch(used, indices[i]));
        return used;
    }
}
