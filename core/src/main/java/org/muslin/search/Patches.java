package org.muslin.search;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.muslin.backend.Column;
import org.muslin.backend.Domain;
import org.muslin.backend.Entries;
import org.muslin.backend.Link;
import org.muslin.backend.Tables;
import org.muslin.model.Edges;
import org.muslin.model.Graph;
import org.muslin.model.Surface;

/**
 * Works out which pieces of cloth cannot touch themselves while they are flat: the fan of triangles round a vertex, and
 * two patches that adjoin. Either must be in one piece, with no border that turns back on itself as a slit's does.
 */
final class Patches {
    /** How far the border of such a piece may turn inward, in radians. */
    private static final double INWARD = Math.toRadians(45);

    final int[] ofLeaf;

    private final Surface surface;
    private final Tree tree;
    /** How far the border turns inward at each vertex. It is infinite where the surface is no single sheet of cloth. */
    private final float[] inward;

    Patches(Surface surface, Tree tree) {
        this.surface = surface;
        this.tree = tree;
        ofLeaf = new int[tree.leaves.length];
        for (int patch = 0; patch < count(); patch++)
            Arrays.fill(ofLeaf, firstLeaf(patch), firstLeaf(patch + 1), patch);

        int[] openings = new int[surface.vertexCount()];
        inward = new float[openings.length];
        Edges edges = surface.edges();
        for (int e = 0; e < edges.count(); e++) {
            openings[edges.from(e)]++;
            openings[edges.to(e)]++;
        }
        for (int i = 0; i < 3 * surface.triangleCount(); i++) {
            int vertex = surface.corner(i / 3, i % 3);
            Vector3d next = surface.origin(surface.corner(i / 3, (i + 1) % 3)).sub(surface.origin(vertex));
            inward[vertex] += (float) next.angle(
                    surface.origin(surface.corner(i / 3, (i + 2) % 3)).sub(surface.origin(vertex)));
            openings[vertex]--;
        }
        for (int v = 0; v < inward.length; v++) {
            boolean closed = openings[v] == 0 && inward[v] < 3 * Math.PI;
            boolean sheet = surface.cloth(v) && (closed || openings[v] == 1);
            inward[v] = !sheet ? Float.POSITIVE_INFINITY : closed ? 0 : (float) Math.max(0, inward[v] - Math.PI);
        }
    }

    private int count() {
        return tree.count(Tree.PATCHES);
    }

    private int firstLeaf(int patch) {
        return tree.firstLeaf(Tree.PATCHES, patch);
    }

    /** A positive float that no other index has. */
    private static float number(int index) {
        return Float.intBitsToFloat(Float.floatToIntBits(1) + index);
    }

    /** The vertices' traits, and each patch's vertices and the patches that it adjoins. */
    Tables tables() {
        Tables tables = new Tables().size(Domain.VERTEX, inward.length).size(Domain.PATCH, count());
        for (int v = 0; v < inward.length; v++) {
            tables.set(Column.TRAITS, v, 0, surface.radius(v));
            tables.set(Column.TRAITS, v, 1, number(v));
            tables.set(Column.TRAITS, v, 2, inward[v] < INWARD ? 0 : 1);
        }
        int[][] vertices = new int[count()][];
        boolean[] simple = new boolean[count()];
        IntStream.range(0, count()).parallel().forEach(patch -> {
            int[] corners = new int[3 * (firstLeaf(patch + 1) - firstLeaf(patch))];
            int first = firstLeaf(patch);
            Arrays.setAll(corners, i -> surface.corner(tree.leaves[first + i / 3], i % 3));
            vertices[patch] = distinct(corners);
            double turned = 0;
            for (int vertex : vertices[patch]) turned += inward[vertex];
            simple[patch] = turned < INWARD / 2 && whole(corners, vertices[patch]);
        });
        int[] vertex = Arrays.stream(vertices).flatMapToInt(Arrays::stream).toArray();
        int[] owner = new int[vertex.length];
        for (int patch = 0, at = 0; patch < count(); at += vertices[patch++].length) {
            Arrays.fill(owner, at, at + vertices[patch].length, patch);
        }
        int[] entries = Entries.of(tables, Domain.PATCH_VERTEX, count(), owner);
        int[] rows = tables.link(Link.PATCH_VERTEX_ROW);
        for (int i = 0; i < entries.length; i++) rows[entries[i]] = vertex[i];

        Graph around = new Graph(inward.length, vertex.length, i -> vertex[i], i -> owner[i]);
        int[] seenBy = new int[count()];
        Arrays.fill(seenBy, -1);
        tables.column(Column.ADJOINING);
        for (int patch = 0; patch < count(); patch++) {
            if (!simple[patch]) continue;
            int listed = 0;
            tables.set(Column.ADJOINING, patch, listed++, number(patch));
            for (int v : vertices[patch]) {
                for (int i = 0; i < around.size(v) && listed < Column.ADJOINING.width(); i++) {
                    int other = around.get(v, i);
                    if (other <= patch || seenBy[other] == patch) continue; // a couple's first is never the greater
                    seenBy[other] = patch;
                    tables.set(Column.ADJOINING, patch, listed++, number(other));
                }
            }
        }
        return tables;
    }

    private static int[] distinct(int[] values) {
        int[] sorted = values.clone();
        Arrays.sort(sorted);
        int count = 0;
        for (int value : sorted) {
            if (count == 0 || value != sorted[count - 1]) sorted[count++] = value;
        }
        return Arrays.copyOf(sorted, count);
    }

    /** Whether triangles hang together. Their vertices are sorted, and few enough to have a bit each. */
    private static boolean whole(int[] corners, int[] vertices) {
        long[] triangles = new long[corners.length / 3];
        for (int i = 0; i < corners.length; i++) triangles[i / 3] |= 1L << Arrays.binarySearch(vertices, corners[i]);
        long reached = triangles[0];
        for (long before = 0; reached != before; ) {
            before = reached;
            for (long triangle : triangles) reached |= (triangle & reached) == 0 ? 0 : triangle;
        }
        return Long.bitCount(reached) == vertices.length;
    }
}
