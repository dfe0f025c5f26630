package org.muslin.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/**
 * Takes slivers out of a sheet without opening it. A triangle's stiffness grows with the fourth power of its thinness,
 * so in floats one sliver swamps its neighbours. A needle's short edge is collapsed. A cap, whose apex lies on its long
 * edge, is dropped, and the triangles across that edge are split at the apex.
 */
final class Slivers {
    /** A sliver's height is under this share of its length, and under the next share of the usual height. */
    private static final double THIN = 0.025;

    private static final double UNUSUAL = 0.1;
    /** The solver fails on one this thin, so it goes even at the price of a hairline crack. */
    private static final double HOPELESS = 0.003;
    /** The cosine of the furthest that a collapse may turn a triangle. */
    private static final double LEAN = 0.9;
    /** The share of the area around a vertex that its collapse may add or take. */
    private static final double AREA = 0.1;
    /** A vertex with more triangles is left alone, which keeps the work linear. */
    private static final int CROWDED = 64;

    private static final int ROUNDS = 8;

    /** For each vertex that has lost a triangle, its nearest neighbour in the last of them; -1 for the rest. */
    final int[] hosts;

    int mended;
    int dropped;

    private final double[] xyz;
    private final IntUnaryOperator vertexOf;
    private final Incidence first;
    /** Of the vertices near a change. It may list triangles that have gone. */
    private final Map<Integer, List<Integer>> around = new HashMap<>();

    private final double usualHeight;
    /** Whether any triangle is low enough to be a sliver. */
    private final boolean suspect;

    /** Three for each triangle; -1 for one that has gone. */
    private int[] corners;

    private int count;

    /** The triangles are given by their corners, which {@code vertexOf} turns into vertices. */
    Slivers(double[] xyz, int[] triangleCorners, IntUnaryOperator vertexOf) {
        this.xyz = xyz;
        this.vertexOf = vertexOf;
        corners = triangleCorners.clone();
        count = corners.length / 3;
        hosts = new int[xyz.length / 3];
        Arrays.fill(hosts, -1);
        first = new Incidence(Arrays.stream(corners).map(vertexOf).toArray(), hosts.length);
        double[] heights = IntStream.range(0, count)
                .parallel()
                .mapToDouble(this::height)
                .filter(h -> h > 0)
                .sorted()
                .toArray();
        usualHeight = heights.length == 0 ? 0 : heights[heights.length / 2];
        suspect = heights.length < count || (count > 0 && heights[0] < UNUSUAL * usualHeight);
    }

    /** Returns the corners of the triangles that are left. */
    int[] mend() {
        if (!suspect) return corners;
        for (int round = 0, before = -1; round < ROUNDS && mended > before; round++) {
            before = mended;
            for (int t = 0, end = count; t < end; t++) {
                if (thinnerThan(THIN, t) && (collapse(t) || split(t))) mended++;
            }
        }
        for (int t = 0; t < count; t++) {
            if (!thinnerThan(HOPELESS, t)) continue;
            drop(t);
            dropped++;
        }
        return Arrays.stream(corners, 0, 3 * count)
                .filter(corner -> corner >= 0)
                .toArray();
    }

    private boolean thinnerThan(double share, int t) {
        if (corners[3 * t] < 0) return false;
        double height = height(t);
        return height < UNUSUAL * usualHeight && height <= share * length(t, longest(t));
    }

    private boolean collapse(int t) {
        int k = longest(t);
        int shortest = length(t, k + 1) < length(t, k + 2) ? k + 1 : k + 2;
        if (length(t, shortest) > UNUSUAL * length(t, k)) return false;
        int one = corner(t, shortest + 1);
        int other = corner(t, shortest + 2);
        // Of the two ends, the one whose loss changes less goes, which keeps a border where it is.
        double[] changes = {change(one, other), change(other, one)};
        if (Math.min(changes[0], changes[1]) > AREA) return false;
        int from = vertexOf.applyAsInt(changes[0] <= changes[1] ? one : other);
        int to = changes[0] <= changes[1] ? other : one;
        for (int each : at(from)) {
            if (place(each, vertexOf.applyAsInt(to)) >= 0) {
                drop(each);
            } else {
                corners[3 * each + place(each, from)] = to;
                list(vertexOf.applyAsInt(to)).add(each);
            }
        }
        hosts[from] = vertexOf.applyAsInt(to);
        return true;
    }

    /** The share by which moving one corner's vertex to another's changes the area; infinite if it folds anything. */
    private double change(int fromCorner, int toCorner) {
        int from = vertexOf.applyAsInt(fromCorner);
        int to = vertexOf.applyAsInt(toCorner);
        if (list(from).size() > CROWDED) return Double.POSITIVE_INFINITY;
        double before = Double.MIN_NORMAL;
        double after = Double.MIN_NORMAL;
        for (int each : at(from)) {
            int k = place(each, from);
            Vector3d was = normal(from, vertex(each, k + 1), vertex(each, k + 2));
            Vector3d now = normal(to, vertex(each, k + 1), vertex(each, k + 2));
            boolean matters = place(each, to) < 0 && !thinnerThan(THIN, each);
            if (matters && !(was.dot(now) > LEAN * was.length() * now.length())) return Double.POSITIVE_INFINITY;
            before += was.length();
            after += now.length();
        }
        // A speck of slivers alone has no area to keep.
        return Math.abs(after - before) / Math.max(before, usualHeight * usualHeight);
    }

    private boolean split(int t) {
        int k = longest(t);
        int apex = vertex(t, k);
        int a = vertex(t, k + 1);
        int b = vertex(t, k + 2);
        if (Math.max(list(a).size(), list(apex).size()) > CROWDED) return false;
        List<Integer> across =
                at(a).stream().filter(each -> each != t && place(each, b) >= 0).toList();
        for (int each : across) {
            int far = vertex(each, 3 - place(each, a) - place(each, b));
            double worst = Math.min(quality(apex, a, far), quality(apex, far, b));
            // A far corner that the apex is joined to already would double a triangle.
            if (at(apex).stream().anyMatch(near -> place(near, far) >= 0) || worst <= quality(apex, a, b)) return false;
        }
        int apexCorner = corner(t, k);
        for (int each : across) {
            if (3 * count == corners.length) corners = Arrays.copyOf(corners, 3 * (count + count / 8 + 1));
            int half = count++;
            System.arraycopy(corners, 3 * each, corners, 3 * half, 3);
            corners[3 * half + place(half, a)] = apexCorner;
            corners[3 * each + place(each, b)] = apexCorner;
            list(apex).add(each);
            for (int j = 0; j < 3; j++) list(vertex(half, j)).add(half);
        }
        drop(t);
        return true;
    }

    /** Any corner that it leaves without a triangle will ride on the nearer of the others. */
    private void drop(int t) {
        for (int k = 0; k < 3; k++) {
            hosts[vertex(t, k)] = vertex(t, length(t, k + 1) < length(t, k + 2) ? k + 2 : k + 1);
        }
        Arrays.fill(corners, 3 * t, 3 * t + 3, -1);
    }

    private List<Integer> list(int vertex) {
        return around.computeIfAbsent(
                vertex, v -> new ArrayList<>(Arrays.stream(first.at(v)).boxed().toList()));
    }

    private List<Integer> at(int vertex) {
        return list(vertex).stream()
                .filter(t -> corners[3 * t] >= 0 && place(t, vertex) >= 0)
                .distinct()
                .toList();
    }

    private int corner(int t, int k) {
        return corners[3 * t + k % 3];
    }

    private int vertex(int t, int k) {
        return vertexOf.applyAsInt(corner(t, k));
    }

    private int place(int t, int vertex) {
        return vertex(t, 0) == vertex ? 0 : vertex(t, 1) == vertex ? 1 : vertex(t, 2) == vertex ? 2 : -1;
    }

    /** Of the side opposite a corner. */
    private double length(int t, int k) {
        return distance(vertex(t, k + 1), vertex(t, k + 2));
    }

    private double distance(int a, int b) {
        return Vector3d.distance(
                xyz[3 * a], xyz[3 * a + 1], xyz[3 * a + 2], xyz[3 * b], xyz[3 * b + 1], xyz[3 * b + 2]);
    }

    private int longest(int t) {
        int k = length(t, 1) > length(t, 0) ? 1 : 0;
        return length(t, 2) > length(t, k) ? 2 : k;
    }

    private double height(int t) {
        return normal(vertex(t, 0), vertex(t, 1), vertex(t, 2)).length() / (length(t, longest(t)) + Double.MIN_NORMAL);
    }

    /** Height over length. */
    private double quality(int a, int b, int c) {
        double longest = Math.max(distance(a, b), Math.max(distance(b, c), distance(c, a)));
        return normal(a, b, c).length() / (longest * longest + Double.MIN_NORMAL);
    }

    private Vector3d normal(int a, int b, int c) {
        Vector3d origin = Geometry.point(xyz, a);
        return Geometry.point(xyz, b).sub(origin).cross(Geometry.point(xyz, c).sub(origin));
    }
}
