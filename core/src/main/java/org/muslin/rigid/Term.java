package org.muslin.rigid;

import java.util.Arrays;
import org.joml.Vector3dc;

/** A convex part of the step's energy, as a function of a few numbers that are linear in up to four nodes' moves. */
abstract class Term {
    private static final int COLUMNS = 12;

    final int size;
    final Node[] nodes = new Node[COLUMNS / 3];
    int count;

    /** As {@link #law} last set them: minus the energy's gradient, and its Hessian by rows. */
    final double[] force;

    final double[] stiffness;

    private final double[] jacobian;
    private final double[] value;
    private final double[] rate;
    private final double[] trial;

    Term(int size) {
        this.size = size;
        force = new double[size];
        stiffness = new double[size * size];
        jacobian = new double[size * COLUMNS];
        value = new double[size];
        rate = new double[size];
        trial = new double[size];
    }

    /** Sets the force and the stiffness for a change of the term's numbers. Returns false if both are zero. */
    abstract boolean law(double[] change);

    Term begin() {
        count = 0;
        Arrays.fill(jacobian, 0);
        return this;
    }

    Term join(Node node) {
        column(node);
        return this;
    }

    private int column(Node node) {
        for (int k = 0; k < count; k++) {
            if (nodes[k] == node) return 3 * k;
        }
        nodes[count] = node;
        return 3 * count++;
    }

    /** Adds a multiple of a node's move to the first three numbers. */
    void addMove(Node node, double weight) {
        addMove(0, node, weight);
    }

    void addMove(int first, Node node, double weight) {
        int at = first * COLUMNS + column(node);
        for (int i = 0; i < 3; i++) jacobian[at + i * COLUMNS + i] += weight;
    }

    /** Adds {@code weight} times the cross product of an arm with a node's move. */
    void addCross(int first, Node node, Vector3dc arm, double weight) {
        int at = first * COLUMNS + column(node);
        for (int i = 0; i < 3; i++) {
            jacobian[at + i * COLUMNS + (i + 2) % 3] += weight * arm.get((i + 1) % 3);
            jacobian[at + i * COLUMNS + (i + 1) % 3] -= weight * arm.get((i + 2) % 3);
        }
    }

    /** The term's numbers for moves that are given by row. */
    void gather(double[] moves, double[] result) {
        for (int i = 0; i < size; i++) {
            double sum = 0;
            for (int c = 0; c < 3 * count; c++) sum += jacobian[i * COLUMNS + c] * moves[nodes[c / 3].row + c % 3];
            result[i] = sum;
        }
    }

    /** Adds to each row its part of a load on the term's numbers. */
    void scatter(double[] load, double[] rows) {
        for (int c = 0; c < 3 * count; c++) {
            for (int i = 0; i < size; i++) rows[nodes[c / 3].row + c % 3] += jacobian[i * COLUMNS + c] * load[i];
        }
    }

    /** Evaluates the law at the moves, and adds its force to the rows. */
    void press(double[] moves, double[] forces) {
        gather(moves, value);
        if (law(value)) scatter(force, forces);
    }

    /** The change of the term's numbers when it was last pressed. */
    double[] change() {
        return value;
    }

    /** Adds the stiffness that it was last pressed with. */
    void stiffen(Skyline matrix) {
        if (!law(value)) return;
        for (int c = 0; c < 3 * count; c++) {
            for (int i = 0; i < size; i++) {
                trial[i] = 0;
                for (int j = 0; j < size; j++) trial[i] += stiffness[i * size + j] * jacobian[j * COLUMNS + c];
            }
            for (int d = 0; d <= c; d++) {
                double sum = 0;
                for (int i = 0; i < size; i++) sum += jacobian[i * COLUMNS + d] * trial[i];
                matrix.add(nodes[c / 3].row + c % 3, nodes[d / 3].row + d % 3, sum);
            }
        }
    }

    /** Prepares for {@link #along}. */
    void aim(double[] direction) {
        gather(direction, rate);
    }

    /** Adds the energy's first and second derivatives, a distance along the direction from where it was pressed. */
    void along(double distance, double[] derivatives) {
        for (int i = 0; i < size; i++) trial[i] = value[i] + distance * rate[i];
        if (!law(trial)) return;
        for (int i = 0; i < size; i++) {
            derivatives[0] -= force[i] * rate[i];
            for (int j = 0; j < size; j++) derivatives[1] += rate[i] * stiffness[i * size + j] * rate[j];
        }
    }

    /** Adds a multiple of a direction's outer product to the stiffness of a term of three numbers. */
    void addOuter(Vector3dc direction, double weight) {
        for (int i = 0; i < 9; i++) stiffness[i] += weight * direction.get(i / 3) * direction.get(i % 3);
    }

    void addIdentity(double weight) {
        for (int i = 0; i < size; i++) stiffness[i * size + i] += weight;
    }
}
