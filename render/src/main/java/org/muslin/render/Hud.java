package org.muslin.render;

import static org.muslin.render.Tuner.format;

import java.util.List;
import org.muslin.export.Frame;
import org.muslin.input.Words;

/** What lies over the picture itself: the transport, the keys, the legend and notices. */
final class Hud {
    static final float TRANSPORT_HEIGHT = 40;
    private static final float MARGIN = 12;
    private static final int VEIL = 0xD8F7F7F5;

    private Hud() {}

    static void transport(Widgets widgets, Reel reel, Playhead playhead, Frame shown, float width, float top) {
        widgets.ink.box(0, top, width, TRANSPORT_HEIGHT, 0, Ink.PAPER);
        float middle = top + TRANSPORT_HEIGHT / 2;
        float y = middle - Widgets.ROW / 2;
        if (widgets.button(MARGIN, y, 52, playhead.paused() ? "Play" : "Pause", playhead.paused())) {
            playhead.togglePause();
        }
        if (widgets.button(MARGIN + 56, y, 44, "Step", false)) {
            playhead.step(1);
        }
        if (widgets.button(MARGIN + 104, y, 50, "Reset", false)) {
            playhead.reset();
        }
        int first = reel.first();
        int span = reel.last() - first;
        double share = span > 0 ? (double) (playhead.frame() - first) / span : 1;
        widgets.track(
                "frames",
                MARGIN + 172,
                middle,
                Math.max(MARGIN, width - 2 * MARGIN - 312),
                share,
                at -> playhead.seek(first + (int) Math.round(at * span)));
        widgets.ink.text(
                width - MARGIN, middle, Ink.RIGHT, Ink.TEXT, format("%.2f s, frame %d", shown.time(), shown.number()));
    }

    /** Each line is a key, a colon, and what it does. */
    static void keys(Ink ink, List<String> lines) {
        float y = MARGIN + 6;
        for (String line : lines) {
            int colon = line.indexOf(": ");
            ink.text(MARGIN, y, Ink.LEFT, Ink.TEXT, line.substring(0, colon));
            ink.text(MARGIN + 74, y, Ink.LEFT, Ink.FAINT, line.substring(colon + 2));
            y += 16;
        }
    }

    static void legend(Ink ink, Paint paint, float bottom) {
        Overlay overlay = paint.overlay();
        if (overlay == Overlay.NONE) {
            return;
        }
        float width = 220;
        float left = 2 * MARGIN;
        float top = bottom - MARGIN - 66;
        ink.box(MARGIN, top, width + 2 * MARGIN, 66, 6, VEIL);
        boolean classes = overlay == Overlay.COLOURS;
        ink.text(left, top + 15, Ink.LEFT, Ink.TEXT, classes ? overlay.label : overlay.label + ", " + overlay.unit);
        int cells = classes ? (int) paint.top() : 55;
        for (int i = 0; i < cells; i++) {
            int rgb = overlay.colour(classes ? i : paint.top() * i / (cells - 1), paint.top());
            ink.box(left + i * width / cells, top + 28, width / cells + 0.5f, 12, 0, Ink.OPAQUE | rgb);
            if (classes) {
                ink.text(left + (i + 0.5f) * width / cells, top + 52, Ink.CENTRE, Ink.FAINT, String.valueOf(i + 1));
            }
        }
        if (!classes) {
            double most = paint.top() * overlay.factor;
            ink.text(left, top + 52, Ink.LEFT, Ink.FAINT, "0");
            ink.text(left + width / 2, top + 52, Ink.CENTRE, Ink.FAINT, Words.number(most / 2));
            ink.text(left + width, top + 52, Ink.RIGHT, Ink.FAINT, Words.number(most));
        }
    }

    static void notice(Ink ink, Live.Notice notice, float pictureWidth) {
        float width = Math.min(ink.width(notice.text()) + 2, Math.max(120, pictureWidth - 260));
        float left = pictureWidth - width - 3 * MARGIN;
        float height = ink.height(notice.text(), width);
        ink.box(left, MARGIN, width + 2 * MARGIN, height + 2 * MARGIN, 6, notice.error() ? Ink.BAD : Ink.GOOD);
        ink.paragraph(left + MARGIN, 2 * MARGIN, width, 0xFFFFFFFF, notice.text());
    }
}
