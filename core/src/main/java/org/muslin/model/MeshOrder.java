package org.muslin.model;

import java.util.Arrays;
import org.joml.Vector3d;

/**
 * Where the model keeps each part of a cloth's own mesh, or -1 for a part that it left out. Stored state goes by the
 * mesh's numbering, so it outlives any change of the solver's.
 */
public final class MeshOrder {
    /** The mesh's own three vertices of each triangle. */
    public final int[] mesh;

    public final int[] vertices;
    public final int[] triangles;
    /** For each triangle, the edge opposite each corner. */
    public final int[] edges;
    /** For each of those, 1 if its director starts on the side of the triangle's normal, else -1. */
    public final int[] facing;

    /** One for each cloth. */
    public static MeshOrder[] of(Model model) {
        Graph byFirstCorner = new Graph(model.vertexCount(), model.triangleCount(), t -> model.vertex(t, 0), t -> t);
        MeshOrder[] orders = new MeshOrder[model.scene().cloths().size()];
        Arrays.setAll(orders, cloth -> new MeshOrder(model, cloth, byFirstCorner));
        long found = Arrays.stream(orders)
                .flatMapToInt(order -> Arrays.stream(order.triangles))
                .filter(t -> t >= 0)
                .distinct()
                .count();
        if (found < model.triangleCount()) {
            throw new IllegalStateException("Each triangle of the model must have a mesh's corners, in their order.");
        }
        return orders;
    }

    private MeshOrder(Model model, int cloth, Graph byFirstCorner) {
        vertices = new int[model.scene().cloths().get(cloth).mesh().vertexCount()];
        Arrays.setAll(vertices, v -> model.vertexOf(cloth, v));
        mesh = model.scene().cloths().get(cloth).mesh().triangles();
        int[] corners = Arrays.stream(mesh).map(v -> vertices[v]).toArray();
        triangles = new int[corners.length / 3];
        Arrays.setAll(
                triangles, t -> find(model, byFirstCorner, corners[3 * t], corners[3 * t + 1], corners[3 * t + 2]));
        edges = new int[corners.length];
        Arrays.setAll(edges, i -> triangles[i / 3] < 0 ? -1 : model.edges().ofSide(triangles[i / 3], i % 3));
        facing = new int[corners.length];
        Arrays.setAll(
                facing,
                i -> edges[i] >= 0 && normal(model, triangles[i / 3]).dot(model.director(edges[i])) < 0 ? -1 : 1);
    }

    private static int find(Model model, Graph byFirstCorner, int a, int b, int c) {
        for (int i = 0; a >= 0 && i < byFirstCorner.size(a); i++) {
            int triangle = byFirstCorner.get(a, i);
            if (model.vertex(triangle, 1) == b && model.vertex(triangle, 2) == c) return triangle;
        }
        return -1;
    }

    private static Vector3d normal(Model model, int triangle) {
        return model.startSide(triangle, 0).cross(model.startSide(triangle, 1));
    }
}
