package org.muslin.search;

/**
 * The differences between two primitives' vertices at both ends of the step. Every difference between their points, at
 * every time, lies in the convex hull of these, so a plane that keeps the hull from the origin keeps the pair apart.
 */
final class Hull {
    /** A pair that is undecided after this many steps counts as near. */
    private static final int MOST_STEPS = 16;

    private final Paths paths;
    private final float[] points = new float[24];
    /** Of each point, at the index of its first coordinate. */
    private final float[] weights = new float[points.length];

    private int length;

    Hull(Paths paths) {
        this.paths = paths;
    }

    boolean nearFace(int vertex, int a, int b, int c) {
        length = 0;
        add(vertex, a);
        add(vertex, b);
        add(vertex, c);
        return near(paths.reach(vertex) + Math.max(paths.reach(a), Math.max(paths.reach(b), paths.reach(c))));
    }

    boolean nearEdge(int a, int b, int c, int d) {
        length = 0;
        add(a, c);
        add(a, d);
        add(b, c);
        add(b, d);
        return near(Math.max(paths.reach(a), paths.reach(b)) + Math.max(paths.reach(c), paths.reach(d)));
    }

    private void add(int from, int to) {
        for (int i = 0; i < 6; i++) points[length + i] = paths.get(to, i) - paths.get(from, i);
        length += 6;
    }

    /**
     * Walks from the centroid toward the origin until it is near, or finds a plane. Each step moves weight from the
     * highest point to the lowest (Mitchell, Demyanov and Malozemov 1974), which does not zigzag on a flat hull.
     */
    private boolean near(float reach) {
        float x = 0;
        float y = 0;
        float z = 0;
        float share = 3f / length;
        for (int i = 0; i < length; i += 3) {
            x += share * points[i];
            y += share * points[i + 1];
            z += share * points[i + 2];
            weights[i] = share;
        }
        for (int step = 0; step < MOST_STEPS; step++) {
            float square = x * x + y * y + z * z;
            if (square <= reach * reach) return true;
            int lowest = 0;
            int highest = 0;
            float least = Float.POSITIVE_INFINITY;
            float most = Float.NEGATIVE_INFINITY;
            for (int i = 0; i < length; i += 3) {
                float height = x * points[i] + y * points[i + 1] + z * points[i + 2];
                lowest = height < least ? i : lowest;
                least = Math.min(least, height);
                if (weights[i] > 0 && height > most) {
                    highest = i;
                    most = height;
                }
            }
            if (least > 0 && least * least > reach * reach * square) return false;
            float dx = points[lowest] - points[highest];
            float dy = points[lowest + 1] - points[highest + 1];
            float dz = points[lowest + 2] - points[highest + 2];
            float moved = Math.min(weights[highest], (most - least) / (dx * dx + dy * dy + dz * dz));
            weights[highest] -= moved;
            weights[lowest] += moved;
            x += moved * dx;
            y += moved * dy;
            z += moved * dz;
        }
        return true;
    }
}
