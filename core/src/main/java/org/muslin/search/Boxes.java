package org.muslin.search;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.muslin.backend.Column;
import org.muslin.backend.Domain;
import org.muslin.backend.Kernel;
import org.muslin.backend.Link;
import org.muslin.backend.Memory;
import org.muslin.backend.Tables;
import org.muslin.model.Surface;

/** The tree on the device: the boxes of each level and the cones of the patches, fitted to the vertices' paths. */
final class Boxes {
    private static final List<Link> LEAF_VERTEX = List.of(Link.LEAF_VERTEX_0, Link.LEAF_VERTEX_1, Link.LEAF_VERTEX_2);
    private static final List<Link> NODE_CHILD =
            List.of(Link.NODE_CHILD_0, Link.NODE_CHILD_1, Link.NODE_CHILD_2, Link.NODE_CHILD_3);

    private final List<Memory> levels = new ArrayList<>();
    private final List<Fit> fits = new ArrayList<>();

    /** A pass, the rows that are cloth, and the end of the rows that follow those and are the bodies'. */
    private record Fit(Memory.Pass pass, int cloth, int all) {}

    Boxes(Surface surface, Tree tree, Patches patches, Memory outer) {
        Memory memory = outer.scope().load(patches.tables()).alias(Column.SEARCHED, outer.column(Column.SEARCHED));
        int clothVertices = surface.bodyStart(0);
        fits.add(new Fit(memory.pass(Kernel.NOTE_PATHS), clothVertices, surface.vertexCount()));
        fits.add(new Fit(memory.pass(Kernel.MEASURE_FANS), clothVertices, clothVertices));
        fits.add(fit(surface, tree, Tree.PATCHES, memory.pass(Kernel.MEASURE_PATCHES)));

        Tables leaves = new Tables().size(Domain.NODE, tree.count(0));
        for (int k = 0; k < 3; k++) {
            int[] vertices = leaves.link(LEAF_VERTEX.get(k));
            for (int leaf = 0; leaf < tree.count(0); leaf++) vertices[leaf] = surface.corner(tree.leaves[leaf], k);
        }
        System.arraycopy(patches.ofLeaf, 0, leaves.link(Link.LEAF_PATCH), 0, tree.count(0));
        levels.add(memory.scope().load(leaves));
        fits.add(fit(surface, tree, 0, level(0).pass(Kernel.FIT_LEAVES)));

        for (int level = 1; level <= tree.top; level++) {
            Tables nodes = new Tables().size(Domain.NODE, tree.count(level));
            int[] starts = tree.starts(level);
            for (int k = 0; k < Tree.CHILDREN; k++) {
                int[] children = nodes.link(NODE_CHILD.get(k));
                for (int n = 0; n < tree.count(level); n++) children[n] = Math.min(starts[n] + k, starts[n + 1] - 1);
            }
            levels.add(memory.scope()
                    .load(nodes)
                    .alias(Column.CHILD_BOUNDS, level(level - 1).column(Column.BOUNDS)));
            fits.add(fit(surface, tree, level, level(level).pass(Kernel.FIT_NODES)));
        }
    }

    private static Fit fit(Surface surface, Tree tree, int level, Memory.Pass pass) {
        long cloth = IntStream.range(0, tree.count(level))
                .filter(node -> surface.cloth(surface.corner(tree.leaves[tree.firstLeaf(level, node)], 0)))
                .count();
        return new Fit(pass, (int) cloth, tree.count(level));
    }

    Memory level(int level) {
        return levels.get(level);
    }

    void fit(boolean bodiesToo) {
        for (int i = 0; i < fits.size(); i++) {
            Fit fit = fits.get(i);
            fit.pass.run(0, bodiesToo ? fit.all : fit.cloth);
        }
    }
}
