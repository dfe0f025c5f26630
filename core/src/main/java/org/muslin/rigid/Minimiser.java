package org.muslin.rigid;

import java.util.Arrays;
import java.util.List;

/** Finds the nodes' moves at which a sum of convex terms is least: Newton's method with an exact line search. */
final class Minimiser {
    private static final int MOST_STEPS = 200;
    private static final int MOST_PROBES = 40;

    /** The acceleration that may be left unbalanced, in m/s2. */
    private static final double BALANCED = 1e-6;

    /** A step that moves nothing further than this, in m, is rounding. */
    private static final double STALLED = 1e-15;

    /** The share of its first slope at which a line search stops. */
    private static final double LEVEL = 1e-3;

    final Islands islands;
    private final Skyline matrix;
    private final double[] moves;
    private final double[] direction;
    private final double[] derivatives = new double[2];

    Minimiser(List<Node> nodes) {
        islands = new Islands(nodes);
        matrix = new Skyline(3 * nodes.size());
        moves = new double[3 * nodes.size()];
        direction = new double[moves.length];
    }

    /** Sets each node's move, and leaves each term pressed there. Returns whether every island converged. */
    boolean minimise(List<Term> terms) {
        islands.sort(terms);
        for (int row = 0; row < moves.length; row++) matrix.first[row] = row - row % 3;
        for (int t = 0; t < terms.size(); t++) widen(terms.get(t));
        matrix.layOut();
        Arrays.fill(moves, 0);
        boolean converged = true;
        for (int island = 0; island < islands.count; island++) converged &= minimise(island);
        for (Node node : islands.order) node.move.set(moves[node.row], moves[node.row + 1], moves[node.row + 2]);
        return converged;
    }

    private void widen(Term term) {
        int first = Integer.MAX_VALUE;
        for (int k = 0; k < term.count; k++) first = Math.min(first, term.nodes[k].row);
        for (int c = 0; c < 3 * term.count; c++) {
            int row = term.nodes[c / 3].row + c % 3;
            matrix.first[row] = Math.min(matrix.first[row], first);
        }
    }

    private boolean minimise(int island) {
        int from = 3 * islands.nodeStart[island];
        int to = 3 * islands.nodeStart[island + 1];
        boolean stalled = false;
        for (int step = 0; ; step++) {
            Arrays.fill(direction, from, to, 0);
            for (int t = islands.termStart[island]; t < islands.termStart[island + 1]; t++) {
                islands.terms[t].press(moves, direction);
            }
            double unbalanced = 0;
            for (int row = from; row < to; row++) {
                Node node = islands.order[row / 3];
                unbalanced = Math.max(unbalanced, Math.abs(direction[row]) / node.least * node.scale);
            }
            if (unbalanced <= BALANCED || stalled) return true;
            if (step == MOST_STEPS || !Double.isFinite(unbalanced)) return false;

            factor(island);
            matrix.solve(from, to, direction);
            double distance = search(island);
            stalled = true;
            for (int row = from; row < to; row++) {
                moves[row] += distance * direction[row];
                stalled &= Math.abs(distance * direction[row]) * islands.order[row / 3].scale < STALLED;
            }
        }
    }

    /** Factors the island's stiffness where its terms were last pressed. */
    void factor(int island) {
        int from = 3 * islands.nodeStart[island];
        int to = 3 * islands.nodeStart[island + 1];
        matrix.clear(from, to);
        for (int t = islands.termStart[island]; t < islands.termStart[island + 1]; t++) {
            islands.terms[t].stiffen(matrix);
        }
        matrix.factor(from, to);
    }

    /** The moves, by row, with which a factored island answers a load on one of its terms. */
    double[] answer(Term term, double[] load) {
        int island = islands.of(term.nodes[0]);
        int from = 3 * islands.nodeStart[island];
        int to = 3 * islands.nodeStart[island + 1];
        Arrays.fill(direction, from, to, 0);
        term.scatter(load, direction);
        matrix.solve(from, to, direction);
        return direction;
    }

    /** The slope only rises, so its root is bracketed. Coming from beyond it, a contact that was met stays pressed. */
    private double search(int island) {
        for (int t = islands.termStart[island]; t < islands.termStart[island + 1]; t++) {
            islands.terms[t].aim(direction);
        }
        double enough = -LEVEL * slope(island, 0);
        double low = 0;
        double high = 1;
        double distance = 1;
        for (int probe = 0; probe < MOST_PROBES; probe++) {
            double slope = slope(island, distance);
            if (Math.abs(slope) <= enough || (probe == 0 && slope < 0)) break;
            if (slope < 0) low = distance;
            else high = distance;
            distance -= slope / derivatives[1];
            if (!(distance > low && distance < high)) distance = (low + high) / 2;
        }
        return distance;
    }

    private double slope(int island, double distance) {
        Arrays.fill(derivatives, 0);
        for (int t = islands.termStart[island]; t < islands.termStart[island + 1]; t++) {
            islands.terms[t].along(distance, derivatives);
        }
        return derivatives[0];
    }
}
