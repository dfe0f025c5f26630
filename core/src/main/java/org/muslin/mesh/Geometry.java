package org.muslin.mesh;

import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Small measurements on flat arrays of xyz positions and triangles. For set-up and reports, not for the step. */
public final class Geometry {
    private Geometry() {}

    public static Vector3d point(double[] xyz, int vertex) {
        return new Vector3d(xyz[3 * vertex], xyz[3 * vertex + 1], xyz[3 * vertex + 2]);
    }

    public static void put(double[] xyz, int vertex, Vector3dc point) {
        xyz[3 * vertex] = point.x();
        xyz[3 * vertex + 1] = point.y();
        xyz[3 * vertex + 2] = point.z();
    }

    /** From a triangle's first vertex to its second (corner 1) or third (corner 2). */
    public static Vector3d edge(double[] xyz, int[] triangles, int triangle, int corner) {
        return point(xyz, triangles[3 * triangle + corner]).sub(point(xyz, triangles[3 * triangle]));
    }

    /** A triangle's normal, as long as its area. */
    public static Vector3d areaNormal(double[] xyz, int[] triangles, int triangle) {
        return edge(xyz, triangles, triangle, 1)
                .cross(edge(xyz, triangles, triangle, 2))
                .mul(0.5);
    }

    /** Of the surface, by area; a vertex if it has none. */
    public static Vector3d centroid(double[] xyz, int[] triangles) {
        Vector3d moment = new Vector3d();
        double total = 0;
        for (int t = 0; t < triangles.length / 3; t++) {
            double area = areaNormal(xyz, triangles, t).length();
            total += area;
            for (int k = 0; k < 3; k++) {
                moment.fma(area / 3, point(xyz, triangles[3 * t + k]));
            }
        }
        return total > 0 ? moment.div(total) : point(xyz, 0);
    }

    /** Each vertex's unit normal, weighted by area. */
    public static void normals(double[] p, int[] triangles, double[] sums) {
        Arrays.fill(sums, 0);
        for (int t = 0; t < triangles.length; t += 3) {
            int a = 3 * triangles[t];
            int b = 3 * triangles[t + 1];
            int c = 3 * triangles[t + 2];
            for (int axis = 0; axis < 3; axis++) {
                double cross = cross(p, a, b, c, axis);
                sums[a + axis] += cross;
                sums[b + axis] += cross;
                sums[c + axis] += cross;
            }
        }
        for (int i = 0; i < sums.length; i += 3) {
            double length = Math.sqrt(sums[i] * sums[i] + sums[i + 1] * sums[i + 1] + sums[i + 2] * sums[i + 2]);
            // A shader that normalises zero gets NaN, so a vertex without a face points up.
            sums[i] = length > 0 ? sums[i] / length : 0;
            sums[i + 1] = length > 0 ? sums[i + 1] / length : 0;
            sums[i + 2] = length > 0 ? sums[i + 2] / length : 1;
        }
    }

    /** One component of twice the area normal of three points, given by the places of their x. */
    static double cross(double[] p, int a, int b, int c, int axis) {
        int i = (axis + 1) % 3;
        int j = (axis + 2) % 3;
        return (p[b + i] - p[a + i]) * (p[c + j] - p[a + j]) - (p[b + j] - p[a + j]) * (p[c + i] - p[a + i]);
    }

    public static double area(double[] xyz, int[] triangles) {
        double area = 0;
        for (int t = 0; t < triangles.length / 3; t++) {
            area += areaNormal(xyz, triangles, t).length();
        }
        return area;
    }
}
