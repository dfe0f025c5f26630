package org.muslin.model;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Groups a graph's nodes into clusters of about seven, and weighs how much each node follows the clusters near it. */
final class Clustering {
    /** The share of a node's weight that goes to its neighbours' clusters. */
    private static final double BLEND = 0.55;

    final int count;
    /** Each node's own cluster. */
    final int[] clusterOf;
    /** One element for each pair of a node and a cluster that moves it. A node's weights sum to one. */
    final int[] node;

    final int[] cluster;
    final double[] weight;

    /** Nodes are visited in the given order, and clusters are numbered in it. */
    Clustering(Graph graph, int[] order) {
        int[] seeded = new int[graph.rows()];
        Arrays.fill(seeded, -1);
        int clusters = 0;
        for (int seed : order) {
            boolean clear = seeded[seed] < 0;
            for (int i = 0; clear && i < graph.size(seed); i++) clear = seeded[graph.get(seed, i)] < 0;
            if (!clear) continue;
            for (int i = 0; i < graph.size(seed); i++) seeded[graph.get(seed, i)] = clusters;
            seeded[seed] = clusters++;
        }
        count = clusters;
        clusterOf = new int[seeded.length];
        Arrays.setAll(clusterOf, n -> seeded[n] >= 0 ? seeded[n] : commonest(graph, n, seeded));

        int limit =
                IntStream.range(0, seeded.length).map(n -> graph.size(n) + 1).sum();
        int[] nodes = new int[limit];
        int[] parents = new int[limit];
        double[] weights = new double[limit];
        int pairs = 0;
        for (int n = 0; n < seeded.length; n++) {
            int first = pairs;
            int degree = graph.size(n);
            for (int i = -1; i < degree; i++) {
                int parent = clusterOf[i < 0 ? n : graph.get(n, i)];
                int pair = first;
                while (pair < pairs && parents[pair] != parent) pair++;
                pairs = Math.max(pairs, pair + 1);
                nodes[pair] = n;
                parents[pair] = parent;
                weights[pair] += degree == 0 ? 1 : i < 0 ? 1 - BLEND : BLEND / degree;
            }
        }
        node = Arrays.copyOf(nodes, pairs);
        cluster = Arrays.copyOf(parents, pairs);
        weight = Arrays.copyOf(weights, pairs);
    }

    /** The cluster that holds most of a node's neighbours. A node that seeded none always borders one. */
    private static int commonest(Graph graph, int node, int[] seeded) {
        int best = -1;
        int most = 0;
        for (int i = 0; i < graph.size(node); i++) {
            int candidate = seeded[graph.get(node, i)];
            int votes = 0;
            for (int j = 0; candidate >= 0 && j < graph.size(node); j++) {
                if (seeded[graph.get(node, j)] == candidate) votes++;
            }
            if (votes > most) {
                best = candidate;
                most = votes;
            }
        }
        return best;
    }
}
