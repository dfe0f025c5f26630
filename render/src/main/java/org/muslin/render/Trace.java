package org.muslin.render;

import java.util.List;
import org.muslin.Meter;

/** A sensor's recent readings, one for each frame. One thread adds to it while another reads. */
final class Trace {
    private static final int LENGTH = History.MOST_FRAMES;

    final String name;
    final List<Meter.Channel> columns;

    private final float[][] values;
    private int first = Integer.MAX_VALUE;
    private int last;

    Trace(String name, List<Meter.Channel> columns) {
        this.name = name;
        this.columns = columns;
        values = new float[columns.size()][LENGTH];
    }

    /** Later frames are forgotten. */
    synchronized void add(int frame, double[] row) {
        for (int column = 0; column < values.length; column++) {
            values[column][frame % LENGTH] = (float) row[column];
        }
        first = Math.max(Math.min(first, frame), frame - LENGTH + 1);
        last = frame;
    }

    /** Not a number for a frame that isn't kept. */
    synchronized float get(int column, int frame) {
        return frame < first || frame > last ? Float.NaN : values[column][frame % LENGTH];
    }
}
