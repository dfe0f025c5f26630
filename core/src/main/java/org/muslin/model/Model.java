package org.muslin.model;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.muslin.backend.Tiles;
import org.muslin.material.Material;
import org.muslin.mesh.Geometry;
import org.muslin.scene.Cloth;
import org.muslin.scene.Pin;
import org.muslin.scene.Scene;

/**
 * All of a scene's cloth as one mesh, numbered for the solver: vertices by colour with the pinned ones last, and within
 * a colour along a space-filling curve, which triangles and edges follow too.
 */
public final class Model {
    /** A sum of normals under this share of one of them is rounding. */
    private static final double CANCELLED = 1e-9;

    /** More would scatter neighbours further apart in memory. */
    private static final int SORTED_ROWS = 8 * Tiles.SIZE;

    private final Scene scene;
    private final int[][] vertexOf;
    private final int[] clothOf;
    final double[] positions;
    private final double[] rests;
    private final double[] masses;
    final int[] triangles;
    private final double[] warps;
    private final int[] colourStarts;
    private final Edges edges;
    /** In floats, as the device has them. */
    private final float[] directors;

    private final float[] restDirectors;
    /** The vertices along the curve, whatever their colour. */
    final int[] alongCurve;

    public Model(Scene scene) {
        this.scene = scene;
        Soup soup = new Soup(scene.cloths());
        int count = soup.clothOf.length;
        int[] triangleOrder = Graph.sorted(count, soup.triangles.length / 3, t -> soup.triangles[3 * t]);
        int[] places = Graph.inverse(triangleOrder);
        triangles = new int[soup.triangles.length];
        Arrays.setAll(triangles, i -> soup.triangles[3 * triangleOrder[i / 3] + i % 3]);
        Graph corners = new Graph(count, triangles.length, i -> soup.triangles[i], i -> places[i / 3]);
        int[] colours = Colouring.of(triangles, places, corners);
        int pinned = Arrays.stream(colours).max().orElse(-1) + 1;
        boolean[] clamped = new boolean[count];
        for (int c = 0; c < soup.vertexOf.length; c++) {
            for (Pin pin : scene.cloths().get(c).pins()) {
                if (scene.pulls(pin)) continue;
                for (int selected : scene.cloths().get(c).select(pin.selection())) {
                    int vertex = soup.vertexOf[c][selected];
                    if (vertex < 0) continue;
                    colours[vertex] = pinned;
                    clamped[vertex] |= pin.clamp();
                }
            }
        }
        int[] order = order(colours, pinned + 1, corners);
        alongCurve = Graph.inverse(order);
        colourStarts = new int[pinned + 1];
        for (int colour : colours) {
            if (colour < pinned) colourStarts[colour + 1]++;
        }
        Arrays.parallelPrefix(colourStarts, Integer::sum);

        vertexOf = Arrays.stream(soup.vertexOf)
                .map(ofCloth -> Arrays.stream(ofCloth)
                        .map(v -> v < 0 ? -1 : alongCurve[v])
                        .toArray())
                .toArray(int[][]::new);
        clothOf = Arrays.stream(order).map(v -> soup.clothOf[v]).toArray();
        positions = permuted(soup.positions, order);
        boolean atRest = scene.cloths().stream().allMatch(Cloth::startsInRestShape);
        rests = atRest ? positions : permuted(soup.rests, order);
        warps = permuted(soup.warps, triangleOrder);
        Arrays.setAll(triangles, i -> alongCurve[triangles[i]]);
        edges = new Edges(triangles, count, v -> clamped[order[v]]);
        masses = new double[count];
        double[] sums = new double[3 * edges.count()];
        double[] restSums = atRest ? sums : new double[sums.length];
        for (int t = 0; t < triangleCount(); t++) share(t, sums, restSums, atRest);
        directors = units(sums);
        restDirectors = atRest ? directors : units(restSums);
    }

    /** By colour. Within a few tiles the fullest vertices come first, so that a tile has few idle entries. */
    private static int[] order(int[] colours, int colourCount, Graph corners) {
        int[] byColour = Graph.sorted(colourCount, colours.length, v -> colours[v]);
        int fullest =
                IntStream.range(0, colours.length).map(corners::size).max().orElse(0);
        int[] byValence = Graph.sorted(fullest + 1, colours.length, i -> fullest - corners.size(byColour[i]));
        int[] byGroup = Graph.sorted(
                Tiles.count(colours.length) + colourCount,
                colours.length,
                i -> byValence[i] / SORTED_ROWS + colours[byColour[byValence[i]]]);
        return Arrays.stream(byGroup).map(i -> byColour[byValence[i]]).toArray();
    }

    private static double[] permuted(double[] xyz, int[] order) {
        double[] result = new double[xyz.length];
        Arrays.setAll(result, i -> xyz[3 * order[i / 3] + i % 3]);
        return result;
    }

    private static float[] units(double[] xyz) {
        float[] units = new float[xyz.length];
        for (int i = 0; i < xyz.length / 3; i++) {
            Vector3d unit = Soup.point(xyz, i).normalize();
            for (int axis = 0; axis < 3; axis++) units[3 * i + axis] = (float) unit.get(axis);
        }
        return units;
    }

    private static Vector3d direction(float[] xyz, int index) {
        return new Vector3d(xyz[3 * index], xyz[3 * index + 1], xyz[3 * index + 2]).normalize();
    }

    /** Gives a triangle's mass to its vertices, and its normal to its edges' directors. */
    private void share(int triangle, double[] directors, double[] restDirectors, boolean atRest) {
        Vector3d area = side(triangle, 0).cross(side(triangle, 1)).mul(0.5);
        Vector3d startArea = atRest
                ? area
                : startSide(triangle, 0).cross(startSide(triangle, 1)).mul(0.5);
        for (int k = 0; k < 3; k++) {
            int vertex = vertex(triangle, k);
            masses[vertex] += area.length() * material(vertex).arealDensity() / 3;
            int edge = edges.ofSide(triangle, k);
            double sign = Soup.point(restDirectors, edge).dot(area) < 0 ? -1 : 1;
            Geometry.put(restDirectors, edge, Soup.point(restDirectors, edge).fma(sign, area));
            if (atRest) continue; // the two arrays are one
            Vector3d sum = Soup.point(directors, edge).fma(sign, startArea);
            // Two faces that start folded flat cancel, and their director points out of the crease.
            if (sum.length() < CANCELLED * startArea.length())
                startSide(triangle, k).cross(startArea, sum);
            Geometry.put(directors, edge, sum);
        }
    }

    public Scene scene() {
        return scene;
    }

    public int vertexCount() {
        return clothOf.length;
    }

    /** The vertices that no pin holds come first. */
    public int freeVertices() {
        return colourStarts[colours()];
    }

    public int colours() {
        return colourStarts.length - 1;
    }

    public int colourStart(int colour) {
        return colourStarts[colour];
    }

    /** The vertex for one of a cloth's mesh, or -1 if no triangle with an area uses it. */
    public int vertexOf(int cloth, int meshVertex) {
        return vertexOf[cloth][meshVertex];
    }

    public int clothOf(int vertex) {
        return clothOf[vertex];
    }

    public Cloth cloth(int vertex) {
        return scene.cloths().get(clothOf[vertex]);
    }

    public Material material(int vertex) {
        return cloth(vertex).material();
    }

    public double mass(int vertex) {
        return masses[vertex];
    }

    /** Where the vertex starts. */
    public Vector3d position(int vertex) {
        return Soup.point(positions, vertex);
    }

    public int triangleCount() {
        return triangles.length / 3;
    }

    public int vertex(int triangle, int corner) {
        return triangles[3 * triangle + corner % 3];
    }

    /** A side at rest, from the corner after the opposite one to the next. */
    public Vector3d side(int triangle, int side) {
        return Soup.point(rests, vertex(triangle, side + 2)).sub(Soup.point(rests, vertex(triangle, side + 1)));
    }

    /** The same at the start. */
    Vector3d startSide(int triangle, int side) {
        return position(vertex(triangle, side + 2)).sub(position(vertex(triangle, side + 1)));
    }

    Vector3d warp(int triangle) {
        return Soup.point(warps, triangle);
    }

    public Edges edges() {
        return edges;
    }

    /** The elastic energy at the start, in J. Only a cloth with a rest shape of its own has any. */
    public double startEnergy() {
        return IntStream.range(0, triangleCount())
                .filter(t -> !cloth(vertex(t, 0)).startsInRestShape())
                .mapToDouble(t -> new StartStrain(this, t).energy())
                .sum();
    }

    /** The edge's director at rest. Any direction square to the edge would do, since bends count from rest. */
    Vector3d restDirector(int edge) {
        return direction(restDirectors, edge);
    }

    /** The edge's director at the start. */
    public Vector3d director(int edge) {
        return direction(directors, edge);
    }
}
