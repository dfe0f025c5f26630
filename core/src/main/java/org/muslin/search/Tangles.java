package org.muslin.search;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import org.joml.Vector3d;
import org.muslin.model.Edges;
import org.muslin.model.Surface;

/**
 * The couples of cloth triangles that started crossed and have not yet come free. A pair of primitives is left out of
 * contact if every couple that it belongs to is one of these, so its passing through can cross nothing new.
 */
public final class Tangles {
    /** A couple is free once it is this share of its contact distance apart. */
    private static final double FREE = 0.25;

    /** Each key's numbers are two triangles. */
    public final Keys couples = new Keys();

    private final Surface surface;
    private final Keys open = new Keys();
    private final IntPredicate closed = this::closed;
    private final Vector3d[] corners = new Vector3d[6];
    private final Vector3d[] sides = new Vector3d[6];
    private final Vector3d[] normals = {new Vector3d(), new Vector3d()};
    private final Vector3d axis = new Vector3d();
    private Keys filtered = open;

    /** Puts a vertex's position into a vector. */
    public interface Positions {
        void get(int vertex, Vector3d target);
    }

    public Tangles(Surface surface) {
        this.surface = surface;
        Arrays.setAll(corners, i -> new Vector3d());
        Arrays.setAll(sides, i -> new Vector3d());
    }

    /** Keeps those of the couples that were crossed at the start of the scene. */
    public void keepCrossed() {
        Positions origins = (vertex, target) -> target.set(surface.origin(vertex));
        couples.retain(i -> distinctCloth(couples.first(i), couples.second(i)) && !apart(i, origins, 0));
        couples.sort();
        changed();
    }

    private boolean distinctCloth(int one, int other) {
        for (int i = 0; i < 9; i++) {
            if (surface.corner(one, i / 3) == surface.corner(other, i % 3)) return false;
        }
        return surface.cloth(surface.corner(one, 0)) && surface.cloth(surface.corner(other, 0));
    }

    /** Drops the couples that have come free, and says whether that puts any pair back into contact. */
    public boolean release(Positions positions) {
        int first = 0;
        while (first < couples.count() && !apart(first, positions, FREE)) first++;
        if (first == couples.count()) return false;
        int before = open.count();
        couples.retain(i -> !apart(i, positions, FREE));
        changed();
        return open.count() < before;
    }

    /** Whether one of the axes that can separate two triangles does, by a share of their contact distance. */
    private boolean apart(int couple, Positions positions, double share) {
        double least = 0;
        for (int t = 0; t < 2; t++) {
            int triangle = t == 0 ? couples.first(couple) : couples.second(couple);
            least += share * surface.radius(surface.corner(triangle, 0));
            for (int k = 0; k < 3; k++) positions.get(surface.corner(triangle, k), corners[3 * t + k]);
            for (int k = 0; k < 3; k++) corners[3 * t + (k + 1) % 3].sub(corners[3 * t + k], sides[3 * t + k]);
            sides[3 * t].cross(sides[3 * t + 1], normals[t]);
        }
        if (separates(normals[0], least) || separates(normals[1], least)) return true;
        for (int i = 0; i < 15; i++) {
            Vector3d other = i < 9 ? sides[3 + i / 3] : normals[(i - 9) / 3];
            if (separates(sides[i < 9 ? i % 3 : i - 9].cross(other, axis), least)) return true;
        }
        return false;
    }

    private boolean separates(Vector3d direction, double least) {
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < 9; i++) {
            double height = corners[i / 3].dot(direction) - corners[3 + i % 3].dot(direction);
            low = Math.min(low, height);
            high = Math.max(high, height);
        }
        return direction.length() > 0 && Math.max(low, -high) >= least * direction.length();
    }

    /** Call when the couples have changed, to work out which pairs are left out. */
    public void changed() {
        open.clear();
        if (couples.count() == 0) return;
        Edges edges = surface.edges();
        int[] fans = new int[surface.vertexCount()];
        int[] wings = new int[edges.count()];
        for (int i = 0; i < 3 * surface.triangleCount(); i++) {
            fans[surface.corner(i / 3, i % 3)]++;
            wings[edges.ofSide(i / 3, i % 3)]++;
        }
        Map<Long, Integer> counts = new HashMap<>();
        for (int c = 0; c < couples.count(); c++) {
            for (int turn = 0; turn < 2; turn++) {
                int one = turn == 0 ? couples.first(c) : couples.second(c);
                int other = turn == 0 ? couples.second(c) : couples.first(c);
                for (int k = 0; k < 3; k++) {
                    int vertex = surface.corner(one, k);
                    count(counts, Keys.VERTEX_FACE, vertex, other, fans[vertex]);
                }
                for (int i = 0; i < 9; i++) {
                    int first = edges.ofSide(one, i / 3);
                    int second = edges.ofSide(other, i % 3);
                    count(counts, Keys.EDGE_EDGE, first, second, wings[first] * wings[second]);
                }
            }
        }
        open.sort();
    }

    private void count(Map<Long, Integer> counts, int kind, int first, int second, int all) {
        if (counts.merge(Keys.key(kind, first, second), 1, Integer::sum) == all) open.add(kind, first, second);
    }

    /** Takes the pairs that are left out of contact from a list. */
    public void leaveOut(Keys pairs) {
        filtered = pairs;
        if (open.count() > 0) pairs.retain(closed);
    }

    private boolean closed(int index) {
        return !open.contains(filtered.get(index));
    }
}
