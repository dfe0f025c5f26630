package org.muslin.scene;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.muslin.input.InputException;
import org.muslin.input.Require;
import org.muslin.input.Words;
import org.muslin.mesh.Bounds;
import org.muslin.mesh.Geometry;

/** A body's vertices in its own frame over time: linear between frames, and held before the first and after the last. */
final class Animation {
    /** As a share of the mesh's size: more than floats or an exporter's few decimals lose, less than any other pose. */
    private static final double MATCH = 1e-3;

    private final double[][] frames;
    private final double frameRate;

    /** The time of the first frame, in s. */
    private final double start;

    private Animation(double[][] frames, double frameRate, double start) {
        this.frames = frames;
        this.frameRate = frameRate;
        this.start = start;
    }

    static Animation still(double[] xyz) {
        return new Animation(new double[][] {xyz}, 1, 0);
    }

    /** Copies of other frames, from the same shape. The shape itself stands in for the first, which may be rounded. */
    Animation through(List<double[]> shapes, double perSecond) {
        Require.positive("frame_rate", perSecond);
        if (shapes.isEmpty()) {
            throw new InputException("an animation needs at least one frame.");
        }
        double[][] copies = shapes.stream().map(double[]::clone).toArray(double[][]::new);
        for (int f = 0; f < copies.length; f++) {
            if (copies[f].length != frames[0].length) {
                throw new InputException("frame " + f + " of the animation has " + copies[f].length
                        + " numbers, but the mesh's vertices need " + frames[0].length + ".");
            }
            if (!Arrays.stream(copies[f]).allMatch(Double::isFinite)) {
                throw new InputException("frame " + f + " of the animation has a position that is not finite.");
            }
        }
        requireMatch(copies[0]);
        copies[0] = frames[0];
        return new Animation(copies, perSecond, 0);
    }

    private void requireMatch(double[] first) {
        double miss = IntStream.range(0, first.length / 3)
                .mapToDouble(v -> Geometry.point(first, v).distance(Geometry.point(frames[0], v)))
                .max()
                .orElse(0);
        if (miss > MATCH * Bounds.of(frames[0]).longestSide()) {
            throw new InputException("the animation's first frame is up to " + Words.length(miss)
                    + " from the mesh. Export the mesh at that frame, with the same vertex order, units and axes.");
        }
    }

    Animation delayed(double seconds) {
        return new Animation(frames, frameRate, start + seconds);
    }

    boolean deforms() {
        return frames.length > 1;
    }

    /** The frames' times, without time 0. */
    double[] keyTimes() {
        return IntStream.range(0, deforms() ? frames.length : 0)
                .mapToDouble(frame -> start + frame / frameRate)
                .filter(time -> time > 0)
                .toArray();
    }

    void at(double time, double[] xyz) {
        double place = Math.min(Math.max(0, (time - start) * frameRate), frames.length - 1);
        double[] from = frames[(int) place];
        double[] to = frames[(int) Math.ceil(place)];
        double share = place - (int) place;
        for (int i = 0; i < from.length; i++) {
            xyz[i] = from[i] + share * (to[i] - from[i]);
        }
    }
}
