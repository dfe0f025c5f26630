package org.muslin.convex;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.mesh.Bounds;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.Mesh;
import org.muslin.mesh.Topology;

/** A mesh as its triangles, so it may be open or concave. */
public final class Facets implements Hull {
    /** The sine of the slope at which a neighbour is ahead, and of that under which two corners are level. */
    private static final double AHEAD = 0.01;

    private final int[] triangles;
    /** For each vertex, those that share an edge with it. Vertices at one place count as one. */
    private final int[][] neighbours;

    private final SphereTree tree;
    private final double thickness;
    private final Simplex triangle = new Simplex(3, 0);
    private final Vector3d position = new Vector3d();
    private final Matrix3d frame = new Matrix3d();
    private final Vector3d local = new Vector3d();
    private final Vector3d u = new Vector3d();
    private final Vector3d v = new Vector3d();
    private double[] xyz;

    Facets(Mesh mesh) {
        double[] start = mesh.positions();
        xyz = start;
        Map<List<Double>, Integer> firstAt = new HashMap<>();
        int[] welded = Arrays.stream(mesh.triangles())
                .map(i -> firstAt.computeIfAbsent(
                        List.of(start[3 * i] + 0.0, start[3 * i + 1] + 0.0, start[3 * i + 2] + 0.0), place -> i))
                .toArray();
        int[] sound = IntStream.range(0, welded.length / 3)
                .filter(t -> Geometry.areaNormal(start, welded, t).lengthSquared() > 0)
                .toArray();
        triangles = Topology.select(welded, sound.length > 0 ? sound : new int[] {0});
        tree = new SphereTree(start, triangles);

        IntStream.Builder[] around = new IntStream.Builder[mesh.vertexCount()];
        Arrays.setAll(around, i -> IntStream.builder());
        for (int i = 0; i < triangles.length; i++) {
            around[triangles[i]].add(triangles[i - i % 3 + (i + 1) % 3]).add(triangles[i - i % 3 + (i + 2) % 3]);
        }
        neighbours = Arrays.stream(around)
                .map(ring -> ring.build().sorted().distinct().toArray())
                .toArray(int[][]::new);
        Vector3dc size = Bounds.of(start).size();
        thickness = size.get(Topology.closed(triangles) ? size.minComponent() : size.maxComponent());
    }

    @Override
    public void place(Vector3dc place, Quaterniondc orientation) {
        position.set(place);
        frame.set(orientation);
    }

    /** For a mesh that deforms, and so is never placed: makes the tree hold both ends of a step. */
    public void sweep(double[] from, double[] to) {
        tree.fit(from, to);
    }

    /** Takes these as its vertices, without a copy. */
    public void shape(double[] vertices) {
        xyz = vertices;
    }

    /** How the point of a leaf that is nearest to a place differs between two shapes. */
    public Vector3d change(int leaf, Vector3dc place, double[] from, double[] to, Vector3d result) {
        piece(leaf);
        result.zero();
        double total = 0;
        for (int k = 0; k < 3; k++) {
            triangle.corner((k + 1) % 3)
                    .sub(place, u)
                    .cross(triangle.corner((k + 2) % 3).sub(place, v));
            double weight = Math.max(Double.MIN_NORMAL, u.dot(triangle.normal()));
            int at = 3 * corner(leaf, k);
            result.fma(weight, u.set(to[at] - from[at], to[at + 1] - from[at + 1], to[at + 2] - from[at + 2]));
            total += weight;
        }
        return result.div(total);
    }

    private int corner(int leaf, int k) {
        return triangles[3 * tree.triangle(leaf) + k];
    }

    private Vector3d vertex(int index, Vector3d result) {
        return result.set(xyz[3 * index], xyz[3 * index + 1], xyz[3 * index + 2]);
    }

    @Override
    public double thickness() {
        return thickness > 0 ? thickness : radius(0);
    }

    @Override
    public boolean leaf(int node) {
        return tree.leaf(node);
    }

    @Override
    public int second(int node) {
        return tree.second(node);
    }

    @Override
    public Vector3d centre(int node, Vector3d result) {
        return frame.transform(tree.centre(node, result)).add(position);
    }

    @Override
    public double radius(int node) {
        return tree.radius(node);
    }

    @Override
    public Simplex piece(int leaf) {
        for (int k = 0; k < 3; k++) {
            frame.transform(vertex(corner(leaf, k), triangle.corner(k))).add(position);
        }
        return triangle.moved();
    }

    /** Without this test, the edges within a flat floor would be walls to whatever slides over them. */
    @Override
    public boolean leads(int leaf, Vector3dc toward) {
        frame.transformTranspose(toward, local);
        int top = corner(leaf, 0);
        for (int k = 1; k < 3; k++) top = slope(top, corner(leaf, k)) > 0 ? corner(leaf, k) : top;
        int level = -1;
        for (int k = 0; k < 3; k++) {
            if (corner(leaf, k) == top || slope(top, corner(leaf, k)) < -AHEAD) continue;
            if (level >= 0) return true;
            level = corner(leaf, k);
        }
        for (int other : neighbours[top]) {
            boolean beside = level < 0 || Arrays.binarySearch(neighbours[level], other) >= 0;
            if (beside && slope(top, other) > AHEAD) return false;
        }
        return true;
    }

    private double slope(int from, int to) {
        return vertex(to, u).sub(vertex(from, v)).dot(local) / u.length();
    }
}
