package org.muslin.search;

/**
 * The differences between two primitives' vertices at both ends of the step. Every difference between their points, at
 * every time, lies in the convex hull of these, so a plane that keeps the hull from the origin keeps the pair apart.
 */
final class Hull {
    /** A pair that is undecided after this many steps counts as near. */
    private static final int MOST_STEPS = 8;

    private final Paths paths;
    private final float[] points = new float[24];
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

    /** Gilbert's algorithm (1966): walks from the centroid toward the origin until it is near, or finds a plane. */
    private boolean near(float reach) {
        float x = 0;
        float y = 0;
        float z = 0;
        float share = 3f / length;
        for (int i = 0; i < length; i += 3) {
            x += share * points[i];
            y += share * points[i + 1];
            z += share * points[i + 2];
        }
        for (int step = 0; step < MOST_STEPS; step++) {
            float square = x * x + y * y + z * z;
            if (square <= reach * reach) return true;
            int lowest = 0;
            float least = Float.POSITIVE_INFINITY;
            for (int i = 0; i < length; i += 3) {
                float height = x * points[i] + y * points[i + 1] + z * points[i + 2];
                lowest = height < least ? i : lowest;
                least = Math.min(least, height);
            }
            if (least > 0 && least * least > reach * reach * square) return false;
            float dx = points[lowest] - x;
            float dy = points[lowest + 1] - y;
            float dz = points[lowest + 2] - z;
            float along = Math.min(1, (square - least) / (dx * dx + dy * dy + dz * dz));
            x += along * dx;
            y += along * dy;
            z += along * dz;
        }
        return true;
    }
}
