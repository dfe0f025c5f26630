package org.muslin.render;

import org.muslin.Meter;
import org.muslin.input.Words;

/** One column of a sensor over the frames that can be scrubbed. A click goes on to the next column. */
final class Plot {
    private static final float HEIGHT = 64;
    private static final float MARGIN = 4;

    private final Trace trace;
    /** Until the user chooses, the column that has varied most. */
    private int chosen = -1;

    private float least;
    private float most;

    Plot(Trace trace) {
        this.trace = trace;
    }

    void draw(Widgets widgets, int first, int last, int shown) {
        int column = chosen >= 0 ? chosen : widest(first, last);
        if (widgets.clicked(widgets.left, widgets.top, widgets.width, Widgets.ROW + HEIGHT)) {
            chosen = (column + 1) % trace.columns.size();
        }
        Meter.Channel channel = trace.columns.get(column);
        widgets.row(trace.name + ": " + channel.name(), Ink.TEXT, Words.number(trace.get(column, shown)));
        Ink ink = widgets.ink;
        ink.box(widgets.left, widgets.top, widgets.width, HEIGHT, MARGIN, 0xFFFFFFFF);
        float range = range(column, first, last);
        float perFrame = widgets.width / Math.max(1, last - first);
        ink.box(widgets.left + (shown - first) * perFrame, widgets.top, 1, HEIGHT, 0, Ink.FAINT);
        boolean started = false;
        for (int frame = first; frame <= last; frame++) {
            float value = trace.get(column, frame);
            float x = widgets.left + (frame - first) * perFrame;
            float y = widgets.top + MARGIN + (HEIGHT - 2 * MARGIN) * (range > 0 ? (most - value) / range : 0.5f);
            if (Float.isFinite(value) && started) {
                ink.lineTo(x, y);
            } else if (Float.isFinite(value)) {
                ink.startLine(x, y);
                started = true;
            }
        }
        if (started) {
            ink.endLine(Ink.ACCENT);
            ink.text(widgets.left + MARGIN, widgets.top + 10, Ink.LEFT, Ink.FAINT, Words.number(most));
            ink.text(widgets.left + MARGIN, widgets.top + HEIGHT - 10, Ink.LEFT, Ink.FAINT, Words.number(least));
        }
        ink.text(widgets.left + widgets.width - MARGIN, widgets.top + 10, Ink.RIGHT, Ink.FAINT, channel.quantity());
        widgets.top += HEIGHT + MARGIN;
    }

    private int widest(int first, int last) {
        int widest = 0;
        float greatest = 0;
        for (int column = 0; column < trace.columns.size(); column++) {
            float range = range(column, first, last);
            widest = range > greatest ? column : widest;
            greatest = Math.max(greatest, range);
        }
        return widest;
    }

    /** Also sets the least and the most. */
    private float range(int column, int first, int last) {
        least = Float.POSITIVE_INFINITY;
        most = Float.NEGATIVE_INFINITY;
        for (int frame = first; frame <= last; frame++) {
            float value = trace.get(column, frame);
            if (Float.isFinite(value)) {
                least = Math.min(least, value);
                most = Math.max(most, value);
            }
        }
        return most - least;
    }
}
