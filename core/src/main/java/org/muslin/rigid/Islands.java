package org.muslin.rigid;

import java.util.Arrays;
import java.util.List;

/**
 * Sorts nodes and terms into islands that no term joins. Within one, the nodes are numbered by a breadth-first search,
 * reversed, which keeps the matrix narrow for a stack or a strand (Cuthill and McKee 1969).
 */
final class Islands {
    private final List<Node> nodes;
    /** The nodes in the order of their rows. */
    final Node[] order;

    int count;
    /** For each island, its first node in that order, and its first term in {@link #terms}. */
    final int[] nodeStart;

    final int[] termStart;
    Term[] terms = new Term[0];

    private final int[] islandOf;
    /** Each node's terms, as a linked list of four slots for each term. */
    private final int[] head;

    private int[] next = new int[0];

    Islands(List<Node> nodes) {
        this.nodes = nodes;
        order = new Node[nodes.size()];
        nodeStart = new int[nodes.size() + 1];
        termStart = new int[nodes.size() + 1];
        islandOf = new int[nodes.size()];
        head = new int[nodes.size()];
    }

    int of(Node node) {
        return islandOf[node.index];
    }

    void sort(List<Term> all) {
        if (terms.length < all.size()) {
            terms = new Term[2 * all.size()];
            next = new int[4 * terms.length];
        }
        Arrays.fill(head, -1);
        for (int t = 0; t < all.size(); t++) {
            for (int k = 0; k < all.get(t).count; k++) {
                int node = all.get(t).nodes[k].index;
                next[4 * t + k] = head[node];
                head[node] = 4 * t + k;
            }
        }
        Arrays.fill(islandOf, -1);
        count = 0;
        for (int seed = 0; seed < order.length; seed++) {
            if (islandOf[seed] < 0) flood(nodes.get(seed), all);
        }
    }

    private void flood(Node seed, List<Term> all) {
        int from = nodeStart[count];
        int to = from;
        int listed = termStart[count];
        order[to++] = seed;
        islandOf[seed.index] = count;
        for (int i = from; i < to; i++) {
            for (int slot = head[order[i].index]; slot >= 0; slot = next[slot]) {
                Term term = all.get(slot / 4);
                if (slot % 4 == 0) terms[listed++] = term;
                for (int k = 0; k < term.count; k++) {
                    if (islandOf[term.nodes[k].index] >= 0) continue;
                    islandOf[term.nodes[k].index] = count;
                    order[to++] = term.nodes[k];
                }
            }
        }
        for (int i = from, j = to - 1; i < j; i++, j--) {
            Node swapped = order[i];
            order[i] = order[j];
            order[j] = swapped;
        }
        for (int i = from; i < to; i++) order[i].row = 3 * i;
        nodeStart[++count] = to;
        termStart[count] = listed;
    }
}
