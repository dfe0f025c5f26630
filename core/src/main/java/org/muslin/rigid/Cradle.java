package org.muslin.rigid;

import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * All that cloth does to one mover, as a linear spring on six numbers: its centre's move and its turn. A load is a
 * force, and a torque about the centre.
 */
public final class Cradle {
    public static final int SIZE = 6;

    /** The factor by which the load at a point may exceed the bearing before that follows. */
    private static final double RANGE = 2;

    /** Added to the diagonal as a share of it. The device sums in floats, whose rounding can outweigh a thin body's inertia. */
    private static final double ROUNDING = 1e-4;

    final Linear term = new Linear(SIZE);

    private final Unknown mover;
    /** The load where the spring was measured, the mover's twist since then, and the load that it was last solved for. */
    private final double[] measured = new double[SIZE];

    private final double[] twist = new double[SIZE];
    private final double[] held = new double[SIZE];
    /** The spring's load as the cloth gave it, and what the mover was in balance with before that. */
    private final double[] given = new double[SIZE];

    private final double[] before = new double[SIZE];
    /** Its twist in this step. */
    private final double[] travel = new double[SIZE];

    /** The state: the load, the twist and the stiffness that the last step ended with, its bearing, and its rolling load. */
    private final double[] kept = new double[2 * SIZE + SIZE * SIZE + 2];

    /** The sum of each normal force times its distance from the centre, in N m. */
    double rollingLoad;

    private double bearing;
    private double typicalLoad;
    private boolean touched;

    Cradle(Unknown mover) {
        this.mover = mover;
    }

    /** Whether cloth pushes it, or would at the least move. */
    public boolean touched() {
        return touched;
    }

    /** The normal force, in N, that each contact with cloth should be stiff enough for. */
    public double bearing() {
        return bearing;
    }

    private void noteTouch() {
        touched = false;
        for (int i = 0; i < SIZE; i++) touched |= term.stiffness[i * SIZE + i] > 0 || measured[i] != 0;
    }

    /** Guesses that the cloth goes on as it went, plus a fall, and pushes as it did. */
    void pose(Vector3dc fall) {
        double ahead = mover.clock.last > 0 ? mover.clock.length() / mover.clock.last : 0;
        for (int i = 0; i < SIZE; i++) {
            measured[i] = kept[i];
            twist[i] = -kept[SIZE + i] * ahead - (i < 3 ? fall.get(i) : 0);
            travel[i] = 0;
            held[i] = 0;
        }
        System.arraycopy(kept, 2 * SIZE, term.stiffness, 0, SIZE * SIZE);
        bearing = kept[kept.length - 2];
        typicalLoad = 0;
        rollingLoad = kept[kept.length - 1];
        noteTouch();
    }

    /**
     * Takes the load at the iterate, the lower triangle of its stiffness by rows, the rolling load, and the sums of the
     * normal forces and of their squares.
     */
    public void measure(double[] values) {
        for (int i = 0, at = SIZE; i < SIZE; i++) {
            measured[i] = values[i];
            given[i] = values[i];
            before[i] = held[i];
            held[i] = 0;
            twist[i] = 0;
            for (int j = 0; j <= i; j++, at++) {
                term.stiffness[i * SIZE + j] = values[at];
                term.stiffness[j * SIZE + i] = values[at];
            }
            term.stiffness[i * SIZE + i] *= 1 + ROUNDING;
        }
        rollingLoad = values[values.length - 3];
        typicalLoad = values[values.length - 2] > 0 ? values[values.length - 1] / values[values.length - 2] : 0;
        noteTouch();
    }

    /** Takes a share of the way from the old balance to the measured load plus what the cloth's correction adds. */
    public void correct(double[] added, double share) {
        for (int i = 0; i < SIZE; i++) measured[i] = before[i] + share * (given[i] + added[i] - before[i]);
    }

    /** What it was last solved for. */
    public double load(int index) {
        return held[index];
    }

    /** Since it was measured. */
    public double twist(int index) {
        return twist[index];
    }

    /** The furthest that this has moved a point of it, in m. */
    public double moved() {
        return Vector3d.length(twist[0], twist[1], twist[2])
                + Vector3d.length(twist[3], twist[4], twist[5]) * mover.hull().radius(0);
    }

    /** What that has added to the mechanism's part of the step's energy, in J: the work of the load that it balanced. */
    public double work() {
        double work = 0;
        for (int i = 0; i < SIZE; i++) work += (before[i] + held[i]) / 2 * twist[i];
        return work;
    }

    Term linearise() {
        mover.joinTwist(term.begin());
        for (int i = 0; i < SIZE; i++) {
            term.load[i] = measured[i];
            for (int j = 0; j < SIZE; j++) term.load[i] -= term.stiffness[i * SIZE + j] * twist[j];
        }
        return term;
    }

    /** Follows a solution of that term. */
    void advance() {
        for (int i = 0; i < SIZE; i++) {
            twist[i] += term.change()[i];
            travel[i] += term.change()[i];
            held[i] = term.force[i];
        }
    }

    void commit() {
        System.arraycopy(held, 0, kept, 0, SIZE);
        System.arraycopy(travel, 0, kept, SIZE, SIZE);
        System.arraycopy(term.stiffness, 0, kept, 2 * SIZE, SIZE * SIZE);
        // Stiffer contacts find larger loads, so beyond its weight the two would feed each other.
        typicalLoad = Math.min(typicalLoad, mover.mass * mover.clock.gravity.length());
        // It changes seldom, since each change jolts whatever is at rest.
        boolean outgrown =
                typicalLoad > RANGE * bearing || (typicalLoad > 0 && typicalLoad < bearing / (RANGE * RANGE));
        kept[kept.length - 2] = outgrown ? typicalLoad : bearing;
        kept[kept.length - 1] = rollingLoad;
    }

    void forget() {
        Arrays.fill(kept, 0);
    }

    void keep(Ledger hints) {
        System.arraycopy(hints.list("cradle", kept), 0, kept, 0, kept.length);
    }
}
