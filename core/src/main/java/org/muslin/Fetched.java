package org.muslin;

import java.util.function.BiConsumer;

/** An xyz for each vertex, filled when it is first wanted after a change. */
final class Fetched {
    private final Timeline timeline;
    private final int vertexCount;
    private double[] xyz = new double[0];
    private long version = -1;

    Fetched(Timeline timeline, int vertexCount) {
        this.timeline = timeline;
        this.vertexCount = vertexCount;
    }

    /** The owner is passed apart, so that the filler captures nothing and a call allocates nothing. */
    <T> double[] get(T owner, BiConsumer<T, double[]> fill) {
        if (version != timeline.version()) {
            if (xyz.length == 0) {
                xyz = new double[3 * vertexCount];
            }
            fill.accept(owner, xyz);
            version = timeline.version();
        }
        return xyz;
    }
}
