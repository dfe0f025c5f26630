package org.muslin;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import org.muslin.input.InputException;
import org.muslin.input.Words;
import org.muslin.scene.Sensor;
import org.muslin.step.Archive;

/** A sensor in a simulation, with the columns of its CSV file. A force is its mean since the row before. */
public final class Meter {
    /** A column's name, and the quantity and unit that label its plot. */
    public record Channel(String name, String quantity) {}

    private final Sensor sensor;
    private final List<Channel> channels;
    private final Supplier<double[]> values;
    private final Runnable endRow;
    private final Timeline timeline;

    /** With a rate: the rows so far in this frame, and the count of all since the start. */
    private final List<double[]> rows = new ArrayList<>();

    private long count;

    Meter(Sensor sensor, List<Channel> channels, Supplier<double[]> values, Runnable endRow, Timeline timeline) {
        this.sensor = sensor;
        this.channels = channels;
        this.values = values;
        this.endRow = endRow;
        this.timeline = timeline;
    }

    public String name() {
        return sensor.name();
    }

    public List<Channel> channels() {
        return channels;
    }

    /** The channels' names. */
    public List<String> columns() {
        return channels.stream().map(Channel::name).toList();
    }

    /** A new array with each column's value now. */
    public double[] values() {
        return values.get();
    }

    public double value(String column) {
        int index = columns().indexOf(column);
        if (index >= 0) return values()[index];
        throw new InputException("sensor " + Words.quote(name()) + " has no column " + Words.quote(column)
                + ". The nearest is " + Words.quote(Words.nearest(column, columns())) + ".");
    }

    /** The rows since the frame before this one: one, unless it has a rate. Each has its time and then its values. */
    public List<double[]> rows() {
        return sensor.rate().isEmpty()
                ? List.of(row(timeline.time()))
                : rows.stream().map(double[]::clone).toList();
    }

    private double[] row(double time) {
        return DoubleStream.concat(DoubleStream.of(time), Arrays.stream(values()))
                .toArray();
    }

    /** The time of its next row, if it has a rate. */
    double due() {
        return sensor.rate().isEmpty()
                ? Double.POSITIVE_INFINITY
                : count / sensor.rate().getAsDouble();
    }

    void beginFrame() {
        rows.clear();
    }

    /** Ends a row if one is due by a time, or for a sensor without a rate, if a frame has been reached. */
    void visit(double by, boolean frame) {
        if (sensor.rate().isEmpty() && frame) endRow.run();
        while (due() <= by) {
            endRow.run();
            rows.add(row(due()));
            count++;
        }
    }

    void reset() {
        rows.clear();
        count = 0;
        visit(0, false);
    }

    void keep(Archive state) {
        if (sensor.rate().isEmpty()) return;
        // The rate may be another than the checkpoint's, and a sensor may be new.
        if (state.restoring()) count = (long) (timeline.time() * sensor.rate().getAsDouble() + Meters.SNAP) + 1;
        count = state.hints().in(Double.toString(sensor.rate().getAsDouble())).number("rows_so_far", count);
        double[] kept =
                state.list("rows", rows.stream().flatMapToDouble(Arrays::stream).toArray());
        rows.clear();
        int width = 1 + channels.size();
        for (int i = 0; i + width <= kept.length; i += width) rows.add(Arrays.copyOfRange(kept, i, i + width));
    }
}
