package org.muslin.search;

import java.util.Arrays;
import org.joml.Vector3d;
import org.muslin.model.Edges;
import org.muslin.model.Surface;

/**
 * Knows around which vertices the cloth stays nearly flat all through the step. The triangles of such a fan project
 * onto a plane without overlap, so they cannot touch each other, and most pairs of neighbours need no test.
 */
final class Fans {
    /** The cosine of the furthest that a triangle may lean from its fan's mean normal. */
    private static final float LEANING = 0.6f;
    /** A triangle under this many margins high could turn over before the next search, so it has no sure normal. */
    private static final float LOWEST = 4;
    /** An open fan wider than this, as at the tip of a slit, could overlap itself while flat. */
    private static final double WIDEST_OPEN = Math.toRadians(225);

    private final Surface surface;
    private final Paths paths;
    private final int triangles;
    private final boolean[] simple;
    private final boolean[] flat;
    /** Whether a triangle of the fan has been measured since the last update, and the verdict on it so far. */
    private final boolean[] stale;

    private final boolean[] level;
    /** Each triangle's normal is a quadratic in time, and lies between these three (its Bezier points). */
    private final float[] normals;

    private final float[] means;

    Fans(Surface surface, Paths paths) {
        this.surface = surface;
        this.paths = paths;
        int count = 0;
        while (count < surface.triangleCount() && surface.cloth(surface.corner(count, 0))) count++;
        triangles = count;
        int[] openings = new int[surface.vertexCount()];
        double[] angles = new double[openings.length];
        Edges edges = surface.edges();
        for (int e = 0; e < edges.count(); e++) {
            openings[edges.from(e)]++;
            openings[edges.to(e)]++;
        }
        for (int i = 0; i < 3 * triangles; i++) {
            int vertex = surface.corner(i / 3, i % 3);
            Vector3d next = surface.origin(surface.corner(i / 3, (i + 1) % 3)).sub(surface.origin(vertex));
            angles[vertex] += next.angle(
                    surface.origin(surface.corner(i / 3, (i + 2) % 3)).sub(surface.origin(vertex)));
            openings[vertex]--;
        }
        simple = new boolean[openings.length];
        for (int v = 0; v < simple.length; v++) {
            boolean closed = openings[v] == 0 && angles[v] < 3 * Math.PI;
            simple[v] = surface.cloth(v) && (closed || (openings[v] == 1 && angles[v] < WIDEST_OPEN));
        }
        flat = new boolean[simple.length];
        stale = new boolean[simple.length];
        level = new boolean[simple.length];
        normals = new float[9 * triangles];
        means = new float[3 * surface.bodyStart(0)];
    }

    boolean flat(int vertex) {
        return flat[vertex];
    }

    /** Works out one triangle's normals. Triangles may be done at once, before {@link #update}. */
    void measure(int triangle) {
        if (triangle >= triangles) return;
        int a = surface.corner(triangle, 0);
        int b = surface.corner(triangle, 1);
        int c = surface.corner(triangle, 2);
        if (!paths.changed(a) && !paths.changed(b) && !paths.changed(c)) return;
        stale[a] = true;
        stale[b] = true;
        stale[c] = true;
        Arrays.fill(normals, 9 * triangle, 9 * triangle + 9, 0);
        addCross(triangle, 0, 0, 9 * triangle);
        addCross(triangle, 0, 3, 9 * triangle + 3);
        addCross(triangle, 3, 0, 9 * triangle + 3);
        addCross(triangle, 3, 3, 9 * triangle + 6);
        float margin = Math.max(paths.margin(a), Math.max(paths.margin(b), paths.margin(c)));
        float longest = Math.max(square(a, b), Math.max(square(b, c), square(c, a)));
        float least = LOWEST * LOWEST * margin * margin * longest;
        for (int i = 9 * triangle; i < 9 * triangle + 9; i += 3) {
            if (square(normals, i) > least) normalise(normals, i);
            else Arrays.fill(normals, i, i + 3, 0);
        }
    }

    /** An edge's squared length, at the longer end of the step. */
    private float square(int a, int b) {
        float start = 0;
        float end = 0;
        for (int axis = 0; axis < 3; axis++) {
            float atStart = paths.get(a, axis) - paths.get(b, axis);
            float atEnd = paths.get(a, 3 + axis) - paths.get(b, 3 + axis);
            start += atStart * atStart;
            end += atEnd * atEnd;
        }
        return Math.max(start, end);
    }

    private static float square(float[] v, int i) {
        return v[i] * v[i] + v[i + 1] * v[i + 1] + v[i + 2] * v[i + 2];
    }

    private void addCross(int triangle, int firstTime, int secondTime, int target) {
        int a = surface.corner(triangle, 0);
        int b = surface.corner(triangle, 1);
        int c = surface.corner(triangle, 2);
        float x1 = paths.get(b, firstTime) - paths.get(a, firstTime);
        float y1 = paths.get(b, firstTime + 1) - paths.get(a, firstTime + 1);
        float z1 = paths.get(b, firstTime + 2) - paths.get(a, firstTime + 2);
        float x2 = paths.get(c, secondTime) - paths.get(a, secondTime);
        float y2 = paths.get(c, secondTime + 1) - paths.get(a, secondTime + 1);
        float z2 = paths.get(c, secondTime + 2) - paths.get(a, secondTime + 2);
        normals[target] += y1 * z2 - z1 * y2;
        normals[target + 1] += z1 * x2 - x1 * z2;
        normals[target + 2] += x1 * y2 - y1 * x2;
    }

    private static void normalise(float[] v, int i) {
        float scale = 1 / (float) Math.sqrt(square(v, i));
        for (int axis = 0; axis < 3; axis++) v[i + axis] *= scale;
    }

    /** Judges the fans that have moved. One whose verdict changes counts as a change of its vertex's path. */
    void update() {
        Arrays.fill(means, 0);
        for (int t = 0; t < triangles; t++) {
            for (int k = 0; k < 3; k++) {
                int vertex = surface.corner(t, k);
                if (!stale[vertex]) continue;
                for (int axis = 0; axis < 3; axis++) means[3 * vertex + axis] += normals[9 * t + 3 + axis];
            }
        }
        for (int v = 0; v < means.length / 3; v++) {
            if (stale[v]) normalise(means, 3 * v);
            level[v] = simple[v];
        }
        for (int t = 0; t < triangles; t++) {
            for (int k = 0; k < 3; k++) {
                int v = surface.corner(t, k);
                if (!stale[v]) continue;
                level[v] &= upright(3 * v, 9 * t) && upright(3 * v, 9 * t + 3) && upright(3 * v, 9 * t + 6);
            }
        }
        for (int v = 0; v < stale.length; v++) {
            if (stale[v] && level[v] != flat[v]) {
                flat[v] = level[v];
                paths.change(v);
            }
            stale[v] = false;
        }
    }

    private boolean upright(int mean, int normal) {
        return means[mean] * normals[normal]
                        + means[mean + 1] * normals[normal + 1]
                        + means[mean + 2] * normals[normal + 2]
                > LEANING;
    }
}
