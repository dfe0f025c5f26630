package org.muslin.model;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.muslin.scene.Body;
import org.muslin.scene.Scene;

/**
 * Every triangle that can be touched: the model's, then those of the mesh bodies, whose vertices are numbered on from
 * the model's. Objects are numbered likewise, cloths first.
 */
public final class Surface {
    private final Model model;
    private final List<MeshBody> bodies;
    /** The first vertex of each mesh body, and the end of the last. */
    private final int[] bodyStarts;

    private final int[] objectOf;
    private final double[] origins;
    private final float[] cells;
    final int[] triangles;
    final Edges edges;

    public Surface(Model model) {
        this.model = model;
        Scene scene = model.scene();
        bodies = MeshBody.of(scene);
        bodyStarts = new int[bodies.size() + 1];
        bodyStarts[0] = model.vertexCount();
        for (int b = 0; b < bodies.size(); b++)
            bodyStarts[b + 1] = bodyStarts[b] + bodies.get(b).vertexCount();
        objectOf = new int[bodyStarts[bodies.size()]];
        // Without mesh bodies, the model's own arrays serve.
        origins = bodies.isEmpty() ? model.positions : Arrays.copyOf(model.positions, 3 * objectOf.length);
        for (int v = 0; v < model.vertexCount(); v++) objectOf[v] = model.clothOf(v);
        IntStream.Builder corners = IntStream.builder();
        for (int b = 0; b < bodies.size(); b++) {
            Arrays.fill(
                    objectOf, bodyStarts[b], bodyStarts[b + 1], scene.cloths().size() + b);
            double[] xyz = new double[3 * (bodyStarts[b + 1] - bodyStarts[b])];
            bodies.get(b).vertices(0, xyz);
            System.arraycopy(xyz, 0, origins, 3 * bodyStarts[b], xyz.length);
            int[] source = bodies.get(b).triangles();
            for (int t = 0; t < source.length / 3; t++) {
                boolean distinct =
                        Arrays.stream(source, 3 * t, 3 * t + 3).distinct().count() == 3;
                for (int k = 0; k < 3 && distinct; k++) corners.add(bodyStarts[b] + source[3 * t + k]);
            }
        }
        triangles = bodies.isEmpty()
                ? model.triangles
                : IntStream.concat(Arrays.stream(model.triangles), corners.build())
                        .toArray();
        boolean alike =
                bodies.isEmpty() && model.edges().free() == model.edges().count();
        edges = alike ? model.edges() : new Edges(triangles, objectOf.length, v -> false);

        cells = new float[objectOf.length];
        int[] degree = new int[objectOf.length];
        for (int half = 0; half < 2 * edges.count(); half++) {
            int v = half % 2 == 0 ? edges.from(half / 2) : edges.to(half / 2);
            double length = origin(edges.from(half / 2)).distance(origin(edges.to(half / 2)));
            if (cloth(v)) cells[v] += (float) (length - cells[v]) / ++degree[v];
        }
    }

    public int vertexCount() {
        return objectOf.length;
    }

    public boolean cloth(int vertex) {
        return vertex < model.vertexCount();
    }

    public int objectOf(int vertex) {
        return objectOf[vertex];
    }

    public int objectCount() {
        return model.scene().cloths().size() + bodies.size();
    }

    /** Whether two objects, or one and itself, are kept apart. */
    public boolean collide(int a, int b) {
        int cloths = model.scene().cloths().size();
        return Math.min(a, b) < cloths
                && (a != b || model.scene().cloths().get(a).selfContact());
    }

    public List<MeshBody> bodies() {
        return bodies;
    }

    public int bodyStart(int body) {
        return bodyStarts[body];
    }

    /** The body that a vertex past the model's belongs to. */
    public Body body(int vertex) {
        return bodies.get(objectOf[vertex] - model.scene().cloths().size()).body();
    }

    /** Where the vertex starts the scene. */
    public Vector3d origin(int vertex) {
        return Soup.point(origins, vertex);
    }

    /** How far the surface stands off from the vertex, in m. */
    public double radius(int vertex) {
        return cloth(vertex) ? model.material(vertex).thickness() / 2 : 0;
    }

    /** The mean length of the edges at a vertex of cloth, in m; zero for a body's. */
    public float cell(int vertex) {
        return cells[vertex];
    }

    public int corner(int triangle, int k) {
        return triangles[3 * triangle + k];
    }

    public int triangleCount() {
        return triangles.length / 3;
    }

    public Edges edges() {
        return edges;
    }
}
