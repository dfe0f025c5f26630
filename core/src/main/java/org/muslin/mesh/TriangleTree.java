package org.muslin.mesh;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A binary tree of boxes over triangles, for exact questions about a surface. The solver's contact search is another,
 * so that this one can judge it. Its branches are chosen once; its boxes follow the vertices.
 */
public final class TriangleTree {
    private final int[] triangles;
    private final double[] xyz;

    /** A node's first child is the next node, and this is its second. A leaf has the complement of its triangle. */
    private final int[] second;

    /** Each node's lowest corner, then its highest, rounded outward. */
    private final float[] boxes;

    public TriangleTree(double[] positions, int[] triangles) {
        this.triangles = triangles.clone();
        xyz = positions.clone();
        int count = triangles.length / 3;
        second = new int[Math.max(0, 2 * count - 1)];
        boxes = new float[6 * second.length];
        double[] centres = new double[triangles.length];
        for (int i = 0; i < triangles.length; i++) {
            for (int axis = 0; axis < 3; axis++) {
                centres[i - i % 3 + axis] += xyz[3 * triangles[i] + axis] / 3;
            }
        }
        if (count > 0) {
            split(0, IntStream.range(0, count).toArray(), 0, count, centres);
        }
        moveTo(positions);
    }

    /** Halves the longest side of the box around the triangles' centres, which move with the order. */
    private void split(int node, int[] order, int from, int to, double[] centres) {
        if (to - from == 1) {
            second[node] = ~order[from];
            return;
        }
        Vector3d low = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d high = new Vector3d(Double.NEGATIVE_INFINITY);
        Vector3d point = new Vector3d();
        for (int i = from; i < to; i++) {
            point.set(centres[3 * i], centres[3 * i + 1], centres[3 * i + 2]);
            low.min(point);
            high.max(point);
        }
        int axis = high.sub(low, point).maxComponent();
        double cut = (low.get(axis) + high.get(axis)) / 2;
        int middle = from;
        for (int i = from; i < to; i++) {
            if (centres[3 * i + axis] < cut) {
                swap(order, centres, i, middle++);
            }
        }
        if (middle == from || middle == to) {
            middle = (from + to) >>> 1;
        }
        second[node] = node + 2 * (middle - from);
        split(node + 1, order, from, middle, centres);
        split(second[node], order, middle, to, centres);
    }

    private static void swap(int[] order, double[] centres, int i, int j) {
        int triangle = order[i];
        order[i] = order[j];
        order[j] = triangle;
        for (int axis = 0; axis < 3; axis++) {
            double centre = centres[3 * i + axis];
            centres[3 * i + axis] = centres[3 * j + axis];
            centres[3 * j + axis] = centre;
        }
    }

    /** Takes new positions for the vertices. Allocates nothing. */
    public void moveTo(double[] positions) {
        System.arraycopy(positions, 0, xyz, 0, xyz.length);
        for (int node = second.length - 1; node >= 0; node--) {
            for (int axis = 0, at = 6 * node; axis < 3; axis++, at++) {
                if (second[node] < 0) {
                    double a = xyz[3 * corner(node, 0) + axis];
                    double b = xyz[3 * corner(node, 1) + axis];
                    double c = xyz[3 * corner(node, 2) + axis];
                    boxes[at] = below(Math.min(a, Math.min(b, c)));
                    boxes[at + 3] = above(Math.max(a, Math.max(b, c)));
                } else {
                    boxes[at] = Math.min(boxes[at + 6], boxes[6 * second[node] + axis]);
                    boxes[at + 3] = Math.max(boxes[at + 9], boxes[6 * second[node] + 3 + axis]);
                }
            }
        }
    }

    private static float below(double x) {
        return (float) x > x ? Math.nextDown((float) x) : (float) x;
    }

    private static float above(double x) {
        return -below(-x);
    }

    private int corner(int leaf, int corner) {
        return triangles[3 * ~second[leaf] + corner];
    }

    /** The pairs that cross, of a triangle here and one there. Within one tree, those that share no vertex. */
    public int crossings(TriangleTree other) {
        return crossings(other, 0);
    }

    /** The same, with those that only come within a distance of each other. */
    public int crossings(TriangleTree other, double slack) {
        if (second.length == 0 || other.second.length == 0) {
            return 0;
        }
        TrianglePair pair = new TrianglePair(slack);
        return other == this ? within(0, pair) : between(0, other, 0, pair);
    }

    private int within(int node, TrianglePair pair) {
        return second[node] < 0
                ? 0
                : within(node + 1, pair) + within(second[node], pair) + between(node + 1, this, second[node], pair);
    }

    private int between(int a, TriangleTree other, int b, TrianglePair pair) {
        if (!overlap(boxes, 6 * a, other.boxes, 6 * b, (float) pair.slack)) {
            return 0;
        }
        int a2 = second[a];
        int b2 = other.second[b];
        if (a2 < 0 && b2 < 0) {
            boolean neighbours = other == this && shareVertex(a, b);
            return !neighbours && pair.crosses(xyz, triangles, ~a2, other.xyz, other.triangles, ~b2) ? 1 : 0;
        }
        return b2 < 0 || (a2 >= 0 && girth(a) > other.girth(b))
                ? between(a + 1, other, b, pair) + between(a2, other, b, pair)
                : between(a, other, b + 1, pair) + between(a, other, b2, pair);
    }

    /** Triangles in boxes that only touch can only touch. */
    private static boolean overlap(float[] p, int i, float[] q, int j, float slack) {
        return p[i] - q[j + 3] < slack
                && q[j] - p[i + 3] < slack
                && p[i + 1] - q[j + 4] < slack
                && q[j + 1] - p[i + 4] < slack
                && p[i + 2] - q[j + 5] < slack
                && q[j + 2] - p[i + 5] < slack;
    }

    private double girth(int node) {
        int i = 6 * node;
        return (double) boxes[i + 3] - boxes[i] + boxes[i + 4] - boxes[i + 1] + boxes[i + 5] - boxes[i + 2];
    }

    private boolean shareVertex(int a, int b) {
        for (int k = 0; k < 3; k++) {
            int vertex = corner(a, k);
            if (vertex == corner(b, 0) || vertex == corner(b, 1) || vertex == corner(b, 2)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a point is inside a closed surface: an odd number of triangles lies straight above it. */
    public boolean encloses(Vector3dc point) {
        if (second.length == 0 || distance(0, point) > 0) {
            return false;
        }
        double[] column = {point.x(), point.y(), point.z(), point.x(), point.y(), boxes[5] + girth(0)};
        TrianglePair pair = new TrianglePair(0);
        int[] count = {0};
        float[] box = new float[6];
        for (int i = 0; i < 6; i++) box[i] = i < 3 ? below(column[i]) : above(column[i]);
        visit(0, box, triangle -> count[0] += pair.pierces(column, xyz, triangles, triangle) ? 1 : 0);
        return count[0] % 2 == 1;
    }

    private void visit(int node, float[] box, IntConsumer visitor) {
        if (!overlap(boxes, 6 * node, box, 0, 0)) {
            return;
        }
        if (second[node] < 0) {
            visitor.accept(~second[node]);
        } else {
            visit(node + 1, box, visitor);
            visit(second[node], box, visitor);
        }
    }

    /** The point of the surface that is nearest to a place. It must have a triangle. */
    public SurfacePoint nearest(Vector3dc place) {
        return nearest(0, place, nearestIn(0, place));
    }

    private SurfacePoint nearestIn(int triangle, Vector3dc place) {
        return SurfacePoint.nearest(xyz, Arrays.copyOfRange(triangles, 3 * triangle, 3 * triangle + 3), place);
    }

    private SurfacePoint nearest(int node, Vector3dc place, SurfacePoint best) {
        double least = distance(best, place);
        if (distance(node, place) >= least) {
            return best;
        }
        if (second[node] < 0) {
            SurfacePoint found = nearestIn(~second[node], place);
            return distance(found, place) < least ? found : best;
        }
        int near = distance(node + 1, place) < distance(second[node], place) ? node + 1 : second[node];
        return nearest(node + 1 + second[node] - near, place, nearest(near, place, best));
    }

    /** A triangle without area has no frame to carry a point in, so any other is nearer. */
    private double distance(SurfacePoint point, Vector3dc place) {
        int[] corners = {point.a(), point.b(), point.c()};
        return Geometry.areaNormal(xyz, corners, 0).lengthSquared() > 0
                ? point.in(xyz).distance(place)
                : Double.POSITIVE_INFINITY;
    }

    private double distance(int node, Vector3dc place) {
        int i = 6 * node;
        Vector3d low = new Vector3d(boxes[i], boxes[i + 1], boxes[i + 2]);
        return new Bounds(low, new Vector3d(boxes[i + 3], boxes[i + 4], boxes[i + 5])).distance(place);
    }
}
