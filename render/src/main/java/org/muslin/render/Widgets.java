package org.muslin.render;

import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;

/**
 * Controls in immediate mode: each call draws one, and acts if the mouse has worked it since the last picture. The
 * calls that take no place flow down a column.
 */
final class Widgets {
    static final float ROW = 20;
    private static final float GAP = 4;
    private static final float KNOB = 6;

    final Ink ink;

    float left;
    float top;
    float width;

    private float mouseX;
    private float mouseY;
    private float pressX;
    private float pressY;
    private boolean pressed;
    private boolean held;
    private String dragged = "";

    Widgets(Ink ink) {
        this.ink = ink;
    }

    void move(float x, float y) {
        mouseX = x;
        mouseY = y;
    }

    void press() {
        pressX = mouseX;
        pressY = mouseY;
        pressed = true;
        held = true;
    }

    void release() {
        held = false;
    }

    /** Call after each picture. Returns true if the mouse may have changed something that was already drawn. */
    boolean settle() {
        boolean acted = pressed || (!held && !dragged.isEmpty());
        pressed = false;
        dragged = held ? dragged : "";
        return acted;
    }

    boolean clicked(float x, float y, float w, float h) {
        return pressed && pressX >= x && pressX < x + w && pressY >= y && pressY < y + h;
    }

    boolean button(float x, float y, float w, String label, boolean lit) {
        ink.box(x, y, w, ROW, GAP, lit ? Ink.ACCENT : Ink.WELL);
        ink.text(x + w / 2, y + ROW / 2, Ink.CENTRE, lit ? Ink.PAPER : Ink.TEXT, label);
        return clicked(x, y, w, ROW);
    }

    /** A track whose middle is at y. While it is dragged, it gives its share from 0 to 1. */
    void track(String name, float x, float y, float w, double share, DoubleConsumer onDrag) {
        if (clicked(x - KNOB, y - ROW / 2, w + 2 * KNOB, ROW)) {
            dragged = name;
        }
        float at = (float) Math.max(0, Math.min(1, dragged.equals(name) ? (mouseX - x) / w : share));
        ink.box(x, y - 2, w, 4, 2, 0xFFC9CDD3);
        ink.box(x, y - 2, at * w, 4, 2, Ink.ACCENT);
        ink.dot(x + at * w, y, KNOB, Ink.ACCENT);
        if (dragged.equals(name)) {
            onDrag.accept(at);
        }
    }

    /** Whether a drag is over. */
    boolean released() {
        return !held;
    }

    void heading(String title) {
        top += 2 * GAP;
        ink.box(left, top, width, 1, 0, Ink.WELL);
        top += GAP;
        row(title, Ink.FAINT, "");
    }

    void row(String label, int colour, String value) {
        ink.text(left, top + ROW / 2, Ink.LEFT, colour, label);
        ink.text(left + width, top + ROW / 2, Ink.RIGHT, colour, value);
        top += ROW;
    }

    void paragraph(String text, int colour) {
        ink.paragraph(left, top + 2, width, colour, text);
        top += ink.height(text, width) + GAP;
    }

    /** A label, a track and a value in one row. */
    void slider(String label, String value, double share, DoubleConsumer onDrag) {
        track(label, left + 0.28f * width, top + ROW / 2, 0.42f * width, share, onDrag);
        row(label, Ink.TEXT, value);
        top += 2;
    }

    /** Buttons in as many rows as they need, of which one may be lit. */
    void choice(List<String> labels, int lit, IntConsumer onPick) {
        float x = 0;
        for (int i = 0; i < labels.size(); i++) {
            float w = Math.min(width, ink.width(labels.get(i)) + 3 * GAP);
            if (x + w > width) {
                x = 0;
                top += ROW + GAP;
            }
            if (button(left + x, top, w, labels.get(i), i == lit)) {
                onPick.accept(i);
            }
            x += w + GAP;
        }
        top += ROW + GAP;
    }

    void toggle(String label, boolean on, Runnable onClick) {
        choice(List.of(label), on ? 0 : -1, picked -> onClick.run());
    }
}
