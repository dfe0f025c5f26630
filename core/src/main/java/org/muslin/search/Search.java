package org.muslin.search;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.muslin.backend.Backend;
import org.muslin.model.Edges;
import org.muslin.model.Surface;

/** Lists every pair that comes within its thickness and margins on the way through the step. */
public final class Search {
    /** The most triangles in a thread's job. */
    private static final int PATCH = 256;

    private final Surface surface;
    private final Backend backend;
    private final Tree tree;
    private final Paths paths;
    private final Fans fans;
    /**
     * For each leaf, its three vertices and then its three edges. Each belongs to one triangle only, so that a pair is
     * met once; in the others a vertex is complemented, and an edge is -1.
     */
    private final int[] features;

    private final List<Patch> patches = new ArrayList<>();
    /** Kept, so that a search allocates nothing. */
    private final IntConsumer fit = this::fitPatch;

    private final IntConsumer search = this::searchPatch;
    private final int clothPatches;

    public Search(Surface surface, Backend backend) {
        this.surface = surface;
        this.backend = backend;
        tree = new Tree(surface);
        paths = new Paths(surface);
        fans = new Fans(surface, paths);
        features = new int[6 * tree.leaves.length];
        Edges edges = surface.edges();
        boolean[] vertexTaken = new boolean[surface.vertexCount()];
        boolean[] edgeTaken = new boolean[edges.count()];
        for (int i = 0; i < 3 * tree.leaves.length; i++) {
            int vertex = surface.corner(tree.leaves[i / 3], i % 3);
            int edge = edges.ofSide(tree.leaves[i / 3], i % 3);
            features[i / 3 * 6 + i % 3] = vertexTaken[vertex] ? ~vertex : vertex;
            features[i / 3 * 6 + 3 + i % 3] = edgeTaken[edge] ? -1 : edge;
            vertexTaken[vertex] = true;
            edgeTaken[edge] = true;
        }
        for (int object = 0; object < tree.roots.length; object++) {
            if (tree.roots[object] >= 0) divide(tree.roots[object], object);
        }
        clothPatches = (int) patches.stream()
                .filter(patch -> surface.cloth(vertex(tree.first(patch.root), 0)))
                .count();
    }

    private void divide(int node, int object) {
        if (tree.size(node) <= PATCH) {
            patches.add(new Patch(node, object));
        } else {
            divide(node + 1, object);
            divide(tree.right(node), object);
        }
    }

    private void fitPatch(int patch) {
        patches.get(patch).fit();
    }

    private void searchPatch(int patch) {
        patches.get(patch).search();
    }

    private int vertex(int leaf, int k) {
        int feature = features[6 * leaf + k];
        return feature ^ (feature >> 31);
    }

    /** Fills {@code found}, in order, from the columns of the vertices' paths and margins. */
    public void run(float[] searched, float[] margins, boolean bodiesMoved, Keys found) {
        paths.read(searched, margins);
        backend.share(bodiesMoved ? patches.size() : clothPatches, fit);
        fans.update();
        for (int root : tree.roots) {
            if (root >= 0) tree.fit(root, paths, PATCH);
        }
        backend.share(clothPatches, search);
        found.clear();
        for (int patch = 0; patch < clothPatches; patch++) found.addAll(patches.get(patch).found);
        found.sort();
    }

    /** A subtree, which is searched against itself and against all the leaves after it. */
    private final class Patch {
        final int root;
        final Keys found = new Keys();
        private final int object;
        private final Hull hull = new Hull(paths);

        Patch(int root, int object) {
            this.root = root;
            this.object = object;
        }

        void fit() {
            tree.fit(root, paths, 0);
            for (int leaf = tree.first(root); leaf < tree.end(root); leaf++) fans.measure(tree.leaves[leaf]);
        }

        void search() {
            found.clear();
            if (surface.collide(object, object)) within(root);
            for (int other = object; other < tree.roots.length; other++) {
                if (tree.roots[other] >= 0 && surface.collide(object, other)) after(tree.roots[other]);
            }
        }

        private void within(int node) {
            if (tree.size(node) == 1) return;
            within(node + 1);
            within(tree.right(node));
            between(node + 1, tree.right(node));
        }

        private void after(int node) {
            if (tree.first(node) >= tree.end(root)) {
                between(root, node);
            } else if (tree.end(node) > tree.end(root)) {
                after(node + 1);
                after(tree.right(node));
            }
        }

        private void between(int a, int b) {
            if (tree.apart(a, b)) return;
            if (tree.size(a) > tree.size(b)) {
                between(a + 1, b);
                between(tree.right(a), b);
            } else if (tree.size(b) > 1) {
                between(a, b + 1);
                between(a, tree.right(b));
            } else if (!inFlatFan(tree.first(a), tree.first(b))) {
                verticesAgainst(tree.first(a), tree.first(b));
                verticesAgainst(tree.first(b), tree.first(a));
                edgesAgainst(tree.first(a), tree.first(b));
            }
        }

        private boolean inFlatFan(int leaf, int other) {
            for (int k = 0; k < 3; k++) {
                int v = vertex(leaf, k);
                if (fans.flat(v) && (v == vertex(other, 0) || v == vertex(other, 1) || v == vertex(other, 2)))
                    return true;
            }
            return false;
        }

        private void verticesAgainst(int leaf, int face) {
            int a = vertex(face, 0);
            int b = vertex(face, 1);
            int c = vertex(face, 2);
            for (int k = 0; k < 3; k++) {
                int v = features[6 * leaf + k];
                if (v < 0 || v == a || v == b || v == c) continue;
                if (hull.nearFace(v, a, b, c)) found.add(Keys.VERTEX_FACE, v, tree.leaves[face]);
            }
        }

        private void edgesAgainst(int leaf, int other) {
            for (int i = 0; i < 3; i++) {
                int first = features[6 * leaf + 3 + i];
                if (first < 0) continue;
                int a = vertex(leaf, (i + 1) % 3);
                int b = vertex(leaf, (i + 2) % 3);
                for (int j = 0; j < 3; j++) {
                    int second = features[6 * other + 3 + j];
                    int c = vertex(other, (j + 1) % 3);
                    int d = vertex(other, (j + 2) % 3);
                    if (second < 0 || a == c || a == d || b == c || b == d) continue;
                    if (hull.nearEdge(a, b, c, d)) found.add(Keys.EDGE_EDGE, first, second);
                }
            }
        }
    }
}
