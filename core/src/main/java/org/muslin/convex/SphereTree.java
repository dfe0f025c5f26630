package org.muslin.convex;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** A binary tree of spheres over triangles. Spheres don't care how a body turns, so a rigid one's are fitted once. */
public final class SphereTree {
    private final int[] triangles;
    /** A node's first child is the next node, and this is its second. A leaf has the complement of its triangle. */
    private final int[] second;

    private final Vector3d[] centres;
    private final double[] radii;

    /** There must be a triangle. */
    public SphereTree(double[] xyz, int[] triangles) {
        this.triangles = triangles;
        int count = triangles.length / 3;
        second = new int[2 * count - 1];
        radii = new double[second.length];
        centres = new Vector3d[second.length];
        Arrays.setAll(centres, node -> new Vector3d());
        Vector3d[] middles = new Vector3d[count];
        Arrays.setAll(middles, t -> middle(xyz, t, new Vector3d()));
        split(0, IntStream.range(0, count).boxed().toArray(Integer[]::new), 0, count, middles);
        fit(xyz, xyz);
    }

    private Vector3d middle(double[] xyz, int triangle, Vector3d result) {
        result.zero();
        for (int k = 0; k < 3; k++) {
            int at = 3 * triangles[3 * triangle + k];
            result.add(xyz[at] / 3, xyz[at + 1] / 3, xyz[at + 2] / 3);
        }
        return result;
    }

    private void split(int node, Integer[] order, int from, int to, Vector3d[] middles) {
        if (to - from == 1) {
            second[node] = ~order[from];
            return;
        }
        Vector3d low = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d high = new Vector3d(Double.NEGATIVE_INFINITY);
        for (int i = from; i < to; i++) {
            low.min(middles[order[i]]);
            high.max(middles[order[i]]);
        }
        int axis = high.sub(low).maxComponent();
        Arrays.sort(order, from, to, Comparator.comparingDouble(t -> middles[t].get(axis)));
        int middle = (from + to) >>> 1;
        second[node] = node + 2 * (middle - from);
        split(node + 1, order, from, middle, middles);
        split(second[node], order, middle, to, middles);
    }

    /** Makes the spheres hold both of two shapes. Allocates nothing. */
    public void fit(double[] from, double[] to) {
        for (int node = second.length - 1; node >= 0; node--) {
            if (leaf(node)) {
                middle(from, triangle(node), centres[node]);
                radii[node] = Math.max(furthest(from, node), furthest(to, node));
                continue;
            }
            int a = node + 1;
            int b = second[node];
            double apart = centres[a].distance(centres[b]);
            radii[node] = Math.max((apart + radii[a] + radii[b]) / 2, Math.max(radii[a], radii[b]));
            double share = apart > 0 ? Math.min(1, (radii[node] - radii[a]) / apart) : 0;
            centres[a].lerp(centres[b], share, centres[node]);
        }
    }

    private double furthest(double[] xyz, int leaf) {
        double furthest = 0;
        for (int k = 0; k < 3; k++) {
            int at = 3 * triangles[3 * triangle(leaf) + k];
            furthest = Math.max(furthest, centres[leaf].distance(xyz[at], xyz[at + 1], xyz[at + 2]));
        }
        return furthest;
    }

    public boolean leaf(int node) {
        return second[node] < 0;
    }

    public int triangle(int leaf) {
        return ~second[leaf];
    }

    public int second(int node) {
        return second[node];
    }

    public Vector3d centre(int node, Vector3d result) {
        return result.set(centres[node]);
    }

    public double radius(int node) {
        return radii[node];
    }
}
