package org.muslin.model;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.muslin.mesh.Geometry;
import org.muslin.scene.Cloth;

/**
 * All cloths as one mesh, without the triangles that are doubled or have no area, and the vertices left without one.
 * Vertices follow a space-filling curve through each cloth.
 */
final class Soup {
    private static final int CURVE_BITS = 11;
    private static final int INDEX_BITS = 30;

    final double[] positions;
    final double[] rests;
    final int[] clothOf;
    final int[] triangles;
    final double[] warps;
    /** For each cloth, where each vertex of its mesh went; -1 if it was left out. */
    final int[][] vertexOf;

    Soup(List<Cloth> cloths) {
        int vertexLimit = cloths.stream().mapToInt(c -> c.mesh().vertexCount()).sum();
        int triangleLimit =
                cloths.stream().mapToInt(c -> c.mesh().triangleCount()).sum();
        double[] allPositions = new double[3 * vertexLimit];
        double[] allRests = new double[3 * vertexLimit];
        int[] allCloths = new int[vertexLimit];
        int[] allTriangles = new int[3 * triangleLimit];
        double[] allWarps = new double[3 * triangleLimit];
        vertexOf = new int[cloths.size()][];
        int vertices = 0;
        int corners = 0;
        for (int c = 0; c < cloths.size(); c++) {
            double[] start = cloths.get(c).startPositions();
            double[] warp = cloths.get(c).warpDirections();
            int[] source = cloths.get(c).mesh().triangles();
            double[] rest = cloths.get(c).restPositions();
            int[] kept = cloths.get(c).soundTriangles();
            if (!cloths.get(c).startsInRestShape()) toRest(warp, start, rest, source, kept);
            boolean[] used = new boolean[start.length / 3];
            for (int t : kept) {
                for (int k = 0; k < 3; k++) used[source[3 * t + k]] = true;
            }
            vertexOf[c] = new int[used.length];
            Arrays.fill(vertexOf[c], -1);
            for (int v : alongCurve(start)) {
                if (!used[v]) continue;
                System.arraycopy(start, 3 * v, allPositions, 3 * vertices, 3);
                System.arraycopy(rest, 3 * v, allRests, 3 * vertices, 3);
                allCloths[vertices] = c;
                vertexOf[c][v] = vertices++;
            }
            for (int t : kept) {
                System.arraycopy(warp, 3 * t, allWarps, corners, 3);
                for (int k = 0; k < 3; k++) allTriangles[corners++] = vertexOf[c][source[3 * t + k]];
            }
        }
        positions = Arrays.copyOf(allPositions, 3 * vertices);
        rests = Arrays.copyOf(allRests, 3 * vertices);
        clothOf = Arrays.copyOf(allCloths, vertices);
        triangles = Arrays.copyOf(allTriangles, corners);
        warps = Arrays.copyOf(allWarps, corners);
    }

    static Vector3d point(double[] xyz, int index) {
        return new Vector3d(xyz[3 * index], xyz[3 * index + 1], xyz[3 * index + 2]);
    }

    /** Carries each triangle's warp from its start to its rest shape, as the yarn itself would go. */
    private static void toRest(double[] warps, double[] start, double[] rest, int[] triangles, int[] kept) {
        for (int t : kept) {
            Vector3d normal = Geometry.areaNormal(start, triangles, t);
            double first =
                    point(warps, t).cross(Geometry.edge(start, triangles, t, 2)).dot(normal);
            double second =
                    Geometry.edge(start, triangles, t, 1).cross(point(warps, t)).dot(normal);
            Vector3d yarn = Geometry.edge(rest, triangles, t, 1).mul(first);
            Geometry.put(
                    warps,
                    t,
                    yarn.fma(second, Geometry.edge(rest, triangles, t, 2)).normalize());
        }
    }

    /** The points in Morton order. */
    private static int[] alongCurve(double[] xyz) {
        Vector3d low = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d high = new Vector3d(Double.NEGATIVE_INFINITY);
        long[] keys = new long[xyz.length / 3];
        for (int v = 0; v < keys.length; v++) {
            low.min(point(xyz, v));
            high.max(point(xyz, v));
        }
        double scale = ((1 << CURVE_BITS) - 1) / high.sub(low).get(high.maxComponent());
        for (int v = 0; v < keys.length; v++) {
            keys[v] = v;
            for (int axis = 0; axis < 3; axis++) {
                long cell = Math.round((xyz[3 * v + axis] - low.get(axis)) * scale);
                for (int bit = 0; bit < CURVE_BITS; bit++)
                    keys[v] |= ((cell >> bit) & 1) << (INDEX_BITS + 3 * bit + axis);
            }
        }
        Arrays.sort(keys);
        return Arrays.stream(keys)
                .mapToInt(key -> (int) (key & ((1 << INDEX_BITS) - 1)))
                .toArray();
    }
}
