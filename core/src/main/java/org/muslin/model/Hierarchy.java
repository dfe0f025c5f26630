package org.muslin.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.muslin.backend.Column;
import org.muslin.backend.Domain;
import org.muslin.backend.Entries;
import org.muslin.backend.Link;
import org.muslin.backend.Tables;

/** The coarse levels as tables: clusters of vertices, then clusters of clusters, until each piece of cloth is one. */
public final class Hierarchy {
    private final Model model;
    private final Edges edges;
    private final List<Tables> levels = new ArrayList<>();
    // The level last built: each vertex's node in it, each node's centre, and the nodes' neighbours.
    private int[] nodeOf;
    private int[] centres;
    private Graph graph;

    private Hierarchy(Model model) {
        this.model = model;
        edges = model.edges();
        nodeOf = IntStream.range(0, model.vertexCount()).toArray();
        centres = nodeOf;
        graph = new Graph(nodeOf.length, 2 * edges.count(), this::tail, half -> tail(half ^ 1));
    }

    /** From the finest level to the coarsest. */
    public static List<Tables> of(Model model) {
        Hierarchy hierarchy = new Hierarchy(model);
        int[] order = model.alongCurve;
        while (hierarchy.coarsen(order))
            order = IntStream.range(0, hierarchy.centres.length).toArray();
        return hierarchy.levels;
    }

    /** The node at the start of a half-edge: edge {@code half / 2}, reversed if {@code half} is odd. */
    private int tail(int half) {
        return nodeOf[half % 2 == 0 ? edges.from(half / 2) : edges.to(half / 2)];
    }

    /** Adds a level, and says whether any of its clusters still has a neighbour. */
    private boolean coarsen(int[] order) {
        Clustering clusters = new Clustering(graph, order);
        int[] childCentres = centres;
        nodeOf = Arrays.stream(nodeOf).map(node -> clusters.clusterOf[node]).toArray();
        centres = centres(clusters.count);
        Tables level = new Tables().size(Domain.CLUSTER, clusters.count);
        System.arraycopy(centres, 0, level.link(Link.CENTRE), 0, clusters.count);

        weigh(level, Domain.MEMBER, clusters.count, clusters.cluster, clusters.node, clusters.weight, childCentres);
        if (levels.isEmpty()) {
            weigh(
                    level,
                    Domain.VERTEX_PARENT,
                    nodeOf.length,
                    clusters.node,
                    clusters.cluster,
                    clusters.weight,
                    centres);
            attachEdges(level);
        } else {
            Tables below = levels.get(levels.size() - 1);
            weigh(below, Domain.PARENT, childCentres.length, clusters.node, clusters.cluster, clusters.weight, centres);
        }
        levels.add(level);
        return join(level);
    }

    /** Each cluster's vertex nearest its centroid. */
    private int[] centres(int count) {
        Graph members = new Graph(count, nodeOf.length, v -> nodeOf[v], v -> v);
        int[] nearest = new int[count];
        for (int c = 0; c < count; c++) {
            Vector3d centroid = new Vector3d();
            for (int i = 0; i < members.size(c); i++)
                centroid.fma(1.0 / members.size(c), model.position(members.get(c, i)));
            double least = Double.POSITIVE_INFINITY;
            for (int i = 0; i < members.size(c); i++) {
                double distance = centroid.distanceSquared(model.position(members.get(c, i)));
                if (distance < least) nearest[c] = members.get(c, i);
                least = Math.min(least, distance);
            }
        }
        return nearest;
    }

    /** Lists weighted pairs under their owners. Without centres, the pairs need no arms. */
    private static void weigh(
            Tables tables, Domain domain, int owners, int[] owner, int[] other, double[] weight, int... otherCentres) {
        int[] entries = Entries.of(tables, domain, owners, owner);
        int[] rows = tables.link(Link.valueOf(domain + "_ROW"));
        float[] weights = tables.column(Column.valueOf(domain + "_WEIGHT"));
        for (int i = 0; i < entries.length; i++) {
            rows[entries[i]] = other[i];
            weights[entries[i]] = (float) weight[i];
        }
        if (otherCentres.length == 0) return;
        int[] centres = tables.link(Link.valueOf(domain + "_CENTRE"));
        for (int i = 0; i < entries.length; i++) centres[entries[i]] = otherCentres[other[i]];
    }

    /** A director turns with the clusters of its edge's ends. */
    private void attachEdges(Tables level) {
        int[] halves = IntStream.range(0, 2 * edges.count())
                .filter(half -> half % 2 == 0 || cut(half))
                .toArray();
        int[] edge = Arrays.stream(halves).map(half -> half / 2).toArray();
        int[] cluster = Arrays.stream(halves).map(this::tail).toArray();
        double[] weight =
                Arrays.stream(halves).mapToDouble(half -> cut(half) ? 0.5 : 1).toArray();
        weigh(level, Domain.MEMBER_EDGE, centres.length, cluster, edge, weight);
        weigh(level, Domain.EDGE_PARENT, edges.count(), edge, cluster, weight);
    }

    private boolean cut(int half) {
        return tail(half) != tail(half ^ 1);
    }

    /** Gives each cluster a joint for each neighbour, made of the edges between them. */
    private boolean join(Tables level) {
        int[] cuts = IntStream.range(0, 2 * edges.count()).filter(this::cut).toArray();
        long[] keys = Arrays.stream(cuts)
                .mapToLong(half -> (long) tail(half) * centres.length + tail(half ^ 1))
                .toArray();
        long[] pairs = Arrays.stream(keys).sorted().distinct().toArray();
        int[] from = Arrays.stream(pairs)
                .mapToInt(pair -> (int) (pair / centres.length))
                .toArray();
        int[] to = Arrays.stream(pairs)
                .mapToInt(pair -> (int) (pair % centres.length))
                .toArray();
        graph = new Graph(centres.length, pairs.length, i -> from[i], i -> to[i]);

        int[] joints = Entries.of(level, Domain.NEIGHBOUR, centres.length, from);
        int jointRows = level.link(Link.NEIGHBOUR_ROW).length;
        level.size(Domain.JOINT, jointRows);
        int[] jointFrom = level.link(Link.JOINT_FROM);
        int[] jointTo = level.link(Link.JOINT_TO);
        for (int i = 0; i < joints.length; i++) {
            level.link(Link.NEIGHBOUR_ROW)[joints[i]] = to[i];
            jointFrom[joints[i]] = centres[from[i]];
            jointTo[joints[i]] = centres[to[i]];
        }
        int[] jointOf = Arrays.stream(keys)
                .mapToInt(key -> joints[Arrays.binarySearch(pairs, key)])
                .toArray();
        int[] entries = Entries.of(level, Domain.CUT, jointRows, jointOf);
        int[] cutRow = level.link(Link.CUT_ROW);
        int[] cutFrom = level.link(Link.CUT_FROM);
        for (int i = 0; i < entries.length; i++) {
            cutRow[entries[i]] = cuts[i] / 2;
            cutFrom[entries[i]] = edges.from(cuts[i] / 2);
        }
        return pairs.length > 0;
    }
}
