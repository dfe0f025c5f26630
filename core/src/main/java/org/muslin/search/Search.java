package org.muslin.search;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.muslin.backend.Backend;
import org.muslin.backend.Backend.Buffer;
import org.muslin.backend.Column;
import org.muslin.backend.Domain;
import org.muslin.backend.Kernel;
import org.muslin.backend.Link;
import org.muslin.backend.Memory;
import org.muslin.backend.Tables;
import org.muslin.model.Edges;
import org.muslin.model.Surface;
import org.muslin.search.Front.Members;

/**
 * Lists every pair that comes within its thickness and margins on the way through the step. The device descends a tree
 * level by level, and the host reads only the pairs that it finds. Patches whose paths are those of the last search keep
 * its answer, so the cost follows what has moved.
 */
public final class Search {
    /** The searches that must fit a body after it has moved: one finds the change, and the next that there is none. */
    private static final int AFTER_MOVING = 2;

    private final Backend backend;
    private final Boxes boxes;
    private final Front results;
    /** Starts that make each number its own only member. */
    private final Buffer<int[]> itself;

    private final Runnable descend;
    /** The patch that owns each vertex, edge and triangle. */
    private final int[] vertexPatches;

    private final int[] edgePatches;
    private final int[] trianglePatches;
    private final IntPredicate unmoved = this::unmoved;

    private Keys found = new Keys();
    private @Nullable Keys triangles;
    private float[] stirred = new float[0];
    private int[] firsts = new int[0];
    private int[] seconds = new int[0];
    private int bodiesDue = AFTER_MOVING;

    /** The memory has the cloth's corners, and {@link Column#SEARCHED} for all the surface's vertices. */
    public Search(Surface surface, Memory memory, Backend backend) {
        this.backend = backend;
        Tree tree = new Tree(surface);
        Patches patches = new Patches(surface, tree);
        boxes = new Boxes(surface, tree, patches, memory);
        Edges all = surface.edges();
        int[] leaves = tree.leaves;
        Owners vertices = Owners.of(leaves.length, surface.vertexCount(), (leaf, k) -> surface.corner(leaves[leaf], k));
        Owners edges = Owners.of(leaves.length, all.count(), (leaf, k) -> all.ofSide(leaves[leaf], k));
        vertexPatches = vertices.patches(patches.ofLeaf);
        edgePatches = edges.patches(patches.ofLeaf);
        trianglePatches = new int[leaves.length];
        for (int leaf = 0; leaf < leaves.length; leaf++) trianglePatches[leaves[leaf]] = patches.ofLeaf[leaf];
        results = new Front(backend);
        int most = Math.max(leaves.length, Math.max(surface.vertexCount(), all.count()));
        itself = upload(IntStream.rangeClosed(0, most).toArray());

        Front front = new Front(backend);
        IntConsumer search =
                front.test(Kernel.TEST_LEAVES, boxes.level(0), primitives(front, leaves, vertices, edges, all));
        for (int level = 1; level <= tree.top; level++) {
            Front above = new Front(backend);
            Buffer<int[]> starts = upload(tree.starts(level));
            search = above.test(
                    level == Tree.PATCHES ? Kernel.TEST_PATCHES : Kernel.TEST_NODES,
                    boxes.level(level),
                    above.expand(new Members(starts, starts, Tree.CHILDREN * Tree.CHILDREN), front, search));
            front = above;
        }
        descend = fromRoots(surface, tree, front, search);
    }

    private Buffer<int[]> upload(int[] values) {
        Buffer<int[]> buffer = backend.ints();
        buffer.write(values, values.length);
        return buffer;
    }

    /** Fills the top front, once, with every couple of roots whose objects are kept apart. */
    private static Runnable fromRoots(Surface surface, Tree tree, Front top, IntConsumer search) {
        int[] objects = new int[tree.count(tree.top)];
        Arrays.setAll(
                objects, root -> surface.objectOf(surface.corner(tree.leaves[tree.firstLeaf(tree.top, root)], 0)));
        IntStream.Builder firsts = IntStream.builder();
        IntStream.Builder seconds = IntStream.builder();
        for (int a = 0; a < objects.length; a++) {
            for (int b = a; b < objects.length; b++) {
                if (!surface.collide(objects[a], objects[b])) continue;
                firsts.add(a);
                seconds.add(b);
            }
        }
        int[] first = firsts.build().toArray();
        int count = first.length;
        top.reserve(count);
        top.first.write(first, count);
        top.second.write(seconds.build().toArray(), count);
        return () -> search.accept(count);
    }

    /** What to do with tested couples of leaves: each one's vertices against the other, and their edges. */
    private IntConsumer primitives(Front couples, int[] leaves, Owners vertices, Owners edges, Edges all) {
        Tables tables =
                new Tables().size(Domain.OWN_VERTEX, vertices.own().length).size(Domain.OWN_EDGE, edges.own().length);
        System.arraycopy(vertices.own(), 0, tables.link(Link.OWN_VERTEX), 0, vertices.own().length);
        int[] from = tables.link(Link.OWN_EDGE_FROM);
        int[] to = tables.link(Link.OWN_EDGE_TO);
        for (int i = 0; i < edges.own().length; i++) {
            from[i] = all.from(edges.own()[i]);
            to[i] = all.to(edges.own()[i]);
        }
        Memory memory = boxes.level(0).scope().load(tables);
        Front front = new Front(backend);
        IntConsumer faces =
                front.test(Kernel.TEST_FACES, memory, list(front, Keys.VERTEX_FACE, vertices.own(), leaves));
        IntConsumer sides =
                front.test(Kernel.TEST_EDGES, memory, list(front, Keys.EDGE_EDGE, edges.own(), edges.own()));
        Buffer<int[]> vertexStarts = upload(vertices.starts());
        Buffer<int[]> edgeStarts = upload(edges.starts());
        IntConsumer listCouples =
                read(couples, (a, b) -> requireNonNull(triangles).add(0, leaves[a], leaves[b]));
        return couples.expand(new Members(vertexStarts, itself, 3), front, faces)
                .andThen(couples.expandTurned(new Members(itself, vertexStarts, 3), front, faces))
                .andThen(couples.expand(new Members(edgeStarts, edgeStarts, 9), front, sides))
                .andThen(count -> {
                    if (triangles != null) listCouples.accept(count);
                });
    }

    /** What to do with tested primitives: read those that were kept, and give them the surface's numbers. */
    private IntConsumer list(Front front, int kind, int[] firstNumbers, int[] secondNumbers) {
        return read(front, (a, b) -> found.add(kind, firstNumbers[a], secondNumbers[b]));
    }

    private interface Reader {
        void take(int first, int second);
    }

    private IntConsumer read(Front front, Reader reader) {
        return front.expand(new Members(itself, itself, 1), results, count -> {
            if (firsts.length < count) {
                firsts = new int[2 * count];
                seconds = new int[2 * count];
            }
            results.first.read(firsts, count);
            results.second.read(seconds, count);
            for (int i = 0; i < count; i++) reader.take(firsts[i], seconds[i]);
        });
    }

    /** Forgets the last search. */
    public void reset() {
        boxes.level(0).column(Column.PATH).clear();
        bodiesMove();
    }

    /** Call when a mesh body's path may have changed. */
    public void bodiesMove() {
        bodiesDue = AFTER_MOVING;
    }

    /**
     * Brings the keys of the last search up to date with the vertices' paths, and leaves them in order.
     *
     * @param couples if given, gets each couple of triangles that the search comes down to
     */
    public void run(Keys keys, @Nullable Keys couples) {
        triangles = couples;
        found = keys;
        boxes.fit(bodiesDue > 0);
        bodiesDue = Math.max(0, bodiesDue - 1);
        if (keys.count() > 0) stirred = boxes.level(0).read(Column.STIRRED, stirred);
        keys.retain(unmoved);
        descend.run();
        keys.sort();
    }

    private boolean unmoved(int key) {
        boolean edges = found.kind(key) == Keys.EDGE_EDGE;
        return stirred[(edges ? edgePatches : vertexPatches)[found.first(key)]] == 0
                && stirred[(edges ? edgePatches : trianglePatches)[found.second(key)]] == 0;
    }
}
