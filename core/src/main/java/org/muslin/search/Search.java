package org.muslin.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.muslin.backend.Backend;
import org.muslin.model.Edges;
import org.muslin.model.Surface;

/**
 * Lists every pair that comes within its thickness and margins on the way through the step. Pairs of triangles whose
 * paths are those of the last search keep its answer, so the cost follows what has moved.
 */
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

    /** The triangle that each vertex and edge belongs to, and whether each triangle's path has changed. */
    private final int[] vertexOwners;

    private final int[] edgeOwners;
    private final boolean[] moved;

    private final List<Patch> patches = new ArrayList<>();
    /** Kept, so that a search allocates nothing. */
    private final IntConsumer fit = this::fitPatch;

    private final IntConsumer measure = this::measurePatch;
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
        vertexOwners = new int[surface.vertexCount()];
        edgeOwners = new int[edges.count()];
        moved = new boolean[tree.leaves.length];
        Arrays.fill(vertexOwners, -1);
        Arrays.fill(edgeOwners, -1);
        for (int i = 0; i < 3 * tree.leaves.length; i++) {
            int vertex = surface.corner(tree.leaves[i / 3], i % 3);
            int edge = edges.ofSide(tree.leaves[i / 3], i % 3);
            features[i / 3 * 6 + i % 3] = vertexOwners[vertex] >= 0 ? ~vertex : vertex;
            features[i / 3 * 6 + 3 + i % 3] = edgeOwners[edge] >= 0 ? -1 : edge;
            if (vertexOwners[vertex] < 0) vertexOwners[vertex] = tree.leaves[i / 3];
            if (edgeOwners[edge] < 0) edgeOwners[edge] = tree.leaves[i / 3];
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

    private void measurePatch(int patch) {
        int root = patches.get(patch).root;
        for (int leaf = tree.first(root); leaf < tree.end(root); leaf++) fans.measure(tree.leaves[leaf]);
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

    /** Fills {@code found}, in order, from the column of the vertices' paths and margins. */
    public void run(float[] searched, Keys found) {
        paths.read(searched);
        backend.share(clothPatches, measure);
        fans.update();
        backend.share(patches.size(), fit);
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
        private final IntPredicate unmoved = this::unmoved;

        Patch(int root, int object) {
            this.root = root;
            this.object = object;
        }

        void fit() {
            tree.fit(root, paths, 0);
            for (int leaf = tree.first(root); leaf < tree.end(root); leaf++) {
                moved[tree.leaves[leaf]] = paths.changed(vertex(leaf, 0))
                        || paths.changed(vertex(leaf, 1))
                        || paths.changed(vertex(leaf, 2));
            }
        }

        private boolean unmoved(int key) {
            boolean edges = found.kind(key) == Keys.EDGE_EDGE;
            return !moved[(edges ? edgeOwners : vertexOwners)[found.first(key)]]
                    && !moved[edges ? edgeOwners[found.second(key)] : found.second(key)];
        }

        void search() {
            found.retain(unmoved);
            if (surface.collide(object, object)) within(root);
            for (int other = object; other < tree.roots.length; other++) {
                if (tree.roots[other] >= 0 && surface.collide(object, other)) after(tree.roots[other]);
            }
        }

        private void within(int node) {
            if (tree.size(node) == 1 || !tree.changed(node)) return;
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
            if (!(tree.changed(a) || tree.changed(b)) || tree.apart(a, b)) return;
            if (tree.size(a) > tree.size(b)) {
                between(a + 1, b);
                between(tree.right(a), b);
            } else if (tree.size(b) > 1) {
                between(a, b + 1);
                between(a, tree.right(b));
            } else if (!inFlatFan(tree.first(a), tree.first(b))) {
                verticesAgainst(tree.first(a), b);
                verticesAgainst(tree.first(b), a);
                int edges = edgesNear(tree.first(a), b);
                if (edges != 0) edgesAgainst(tree.first(a), edges, tree.first(b), edgesNear(tree.first(b), a));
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

        private void verticesAgainst(int leaf, int node) {
            int face = tree.first(node);
            int a = vertex(face, 0);
            int b = vertex(face, 1);
            int c = vertex(face, 2);
            for (int k = 0; k < 3; k++) {
                int v = features[6 * leaf + k];
                if (v < 0 || v == a || v == b || v == c || tree.misses(node, paths, v, v)) continue;
                if (hull.nearFace(v, a, b, c)) found.add(Keys.VERTEX_FACE, v, tree.leaves[face]);
            }
        }

        /** One bit for each of a leaf's own edges that comes near a node's box. */
        private int edgesNear(int leaf, int node) {
            int near = 0;
            for (int i = 0; i < 3; i++) {
                if (features[6 * leaf + 3 + i] < 0) continue;
                if (!tree.misses(node, paths, vertex(leaf, (i + 1) % 3), vertex(leaf, (i + 2) % 3))) near |= 1 << i;
            }
            return near;
        }

        private void edgesAgainst(int leaf, int edges, int other, int otherEdges) {
            for (int i = 0; i < 3; i++) {
                int first = features[6 * leaf + 3 + i];
                if ((edges & (1 << i)) == 0) continue;
                int a = vertex(leaf, (i + 1) % 3);
                int b = vertex(leaf, (i + 2) % 3);
                for (int j = 0; j < 3; j++) {
                    int second = features[6 * other + 3 + j];
                    int c = vertex(other, (j + 1) % 3);
                    int d = vertex(other, (j + 2) % 3);
                    if ((otherEdges & (1 << j)) == 0 || a == c || a == d || b == c || b == d) continue;
                    if (hull.nearEdge(a, b, c, d)) found.add(Keys.EDGE_EDGE, first, second);
                }
            }
        }
    }
}
