package org.muslin.step;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3d;
import org.muslin.rigid.Pose;
import org.muslin.rigid.Wrench;

/**
 * Follows one sum of forces through the steps, and gives its mean over the time since the last row. It has a frame for
 * the object that the forces act on, and may have a second for the one that they come from.
 */
public final class Gauge {
    /** The places of what {@link #read} gives. Each frame has the force and then the torque, from 0 and from 6. */
    public static final int NORMAL = 12;

    public static final int FRICTION = 13;
    public static final int PEAK = 14;
    /** At the last step's end. */
    public static final int DEPTH = 15;

    public static final int WIDTH = 16;

    private final Consumer<Wrench> source;
    private final List<Consumer<Pose>> frames;
    private final Wrench wrench = new Wrench();
    private final Pose frame = new Pose();
    private final Vector3d u = new Vector3d();

    /** The last step's values, the integrals since the last row, and that row. */
    private final double[] latest = new double[WIDTH];

    private final double[] sums = new double[WIDTH];
    private final double[] row = new double[WIDTH];
    private double elapsed;

    Gauge(Consumer<Wrench> source, List<Consumer<Pose>> frames) {
        this.source = source;
        this.frames = frames;
    }

    void sample(double length) {
        wrench.clear();
        source.accept(wrench);
        for (int side = 0; side < frames.size(); side++) {
            frames.get(side).accept(frame);
            double sign = side == 0 ? 1 : -1;
            put(6 * side, wrench.force.mul(sign, u));
            put(
                    6 * side + 3,
                    wrench.force.cross(frame.place, u).add(wrench.torque).mul(sign));
        }
        latest[NORMAL] = wrench.normal.length();
        latest[FRICTION] = wrench.force.distance(wrench.normal);
        latest[PEAK] = wrench.force.length();
        latest[DEPTH] = wrench.depth;
        for (int i = 0; i < PEAK; i++) sums[i] += length * latest[i];
        sums[PEAK] = Math.max(sums[PEAK], latest[PEAK]);
        elapsed += length;
    }

    private void put(int first, Vector3d inScene) {
        frame.turn.transformInverse(inScene);
        for (int axis = 0; axis < 3; axis++) latest[first + axis] = inScene.get(axis);
    }

    /** Since the last row, or if no time has passed, that row. */
    public double read(int index) {
        if (index == DEPTH) return latest[DEPTH];
        return elapsed == 0 ? row[index] : index == PEAK ? sums[PEAK] : sums[index] / elapsed;
    }

    /** Ends a row. */
    public void close() {
        for (int i = 0; i < WIDTH; i++) row[i] = read(i);
        Arrays.fill(sums, 0);
        elapsed = 0;
    }

    /** Makes the last step the first row, as after settling. */
    void start() {
        close();
        System.arraycopy(latest, 0, row, 0, WIDTH);
    }

    void reset() {
        Arrays.fill(latest, 0);
        start();
    }

    void keep(Archive state) {
        state.numbers("latest", latest);
        state.numbers("sums", sums);
        state.numbers("row", row);
        elapsed = state.number("elapsed", elapsed);
    }
}
