package org.muslin.export;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.muslin.mesh.Faces;
import org.muslin.mesh.Mesh;

/**
 * A mesh with one UV a vertex, as graphics hardware and glTF want it. The mesh's own vertices come first, in their
 * order, and then a copy for each further UV that a vertex has on a seam. V runs down the picture.
 */
public final class Unwrapped {
    private record Corner(int vertex, float u, float v) {}

    private final int[] triangles;
    private final int[] sources;
    private final float[] uvs;

    /** Without {@code textured}, or without UVs, nothing is copied. */
    public Unwrapped(Mesh mesh, boolean textured) {
        Faces faces = mesh.faces();
        triangles = mesh.triangles();
        int count = mesh.vertexCount();
        Corner[] firsts = new Corner[textured && faces.uvCount() > 0 ? count : 0];
        Map<Corner, Integer> copies = new HashMap<>();
        int[] uvOf = firsts.length > 0 ? mesh.triangleUvs() : new int[0];
        for (int i = 0; i < uvOf.length; i++) {
            if (uvOf[i] < 0) {
                continue;
            }
            Corner corner = new Corner(triangles[i], (float) faces.u(uvOf[i]), (float) (1 - faces.v(uvOf[i])));
            if (firsts[corner.vertex] == null) {
                firsts[corner.vertex] = corner;
            } else if (!firsts[corner.vertex].equals(corner)) {
                triangles[i] = copies.computeIfAbsent(corner, unseen -> count + copies.size());
            }
        }
        sources = new int[count + copies.size()];
        Arrays.setAll(sources, vertex -> vertex);
        uvs = new float[firsts.length > 0 ? 2 * sources.length : 0];
        Arrays.stream(firsts).filter(corner -> corner != null).forEach(corner -> put(corner, corner.vertex));
        copies.forEach(this::put);
    }

    private void put(Corner corner, int vertex) {
        sources[vertex] = corner.vertex;
        uvs[2 * vertex] = corner.u;
        uvs[2 * vertex + 1] = corner.v;
    }

    public int vertexCount() {
        return sources.length;
    }

    /** The mesh's vertex that this one is, or is a copy of. */
    public int source(int vertex) {
        return sources[vertex];
    }

    /** Shared, so not to be changed. */
    public int[] triangles() {
        return triangles;
    }

    /** Two for each vertex, or none. Shared, so not to be changed. */
    public float[] uvs() {
        return uvs;
    }
}
