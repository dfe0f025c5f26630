package org.muslin.render;

import static org.lwjgl.nanovg.NanoVG.*;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.lwjgl.nanovg.NVGColor;
import org.lwjgl.nanovg.NanoVGGL3;
import org.lwjgl.system.MemoryUtil;

/** Flat shapes and text over the picture, drawn by NanoVG. Colours are 0xAARRGGBB, and y runs down. */
final class Ink implements AutoCloseable {
    static final int TEXT = 0xFF22262C;
    static final int FAINT = 0xFF68707C;
    static final int ACCENT = 0xFF3F6FB5;
    static final int GOOD = 0xFF2E8060;
    static final int DOUBT = 0xFFB06A00;
    static final int BAD = 0xFFB8302A;
    static final int PAPER = 0xFFF7F7F5;
    static final int WELL = 0xFFE2E4E7;
    static final int OPAQUE = 0xFF000000;

    static final int LEFT = NVG_ALIGN_LEFT;
    static final int CENTRE = NVG_ALIGN_CENTER;
    static final int RIGHT = NVG_ALIGN_RIGHT;

    private static final String TYPEFACE = "/com/formdev/flatlaf/fonts/roboto/Roboto-Regular.ttf";
    private static final float TEXT_SIZE = 13;

    private final long vg = NanoVGGL3.nvgCreate(NanoVGGL3.NVG_ANTIALIAS);
    private final NVGColor colour = NVGColor.create();
    private final float[] bounds = new float[4];
    private final ByteBuffer typeface;

    Ink() {
        if (vg == MemoryUtil.NULL) {
            throw new NoGraphicsException("the OpenGL driver can't draw the panel");
        }
        try (InputStream in = Objects.requireNonNull(Ink.class.getResourceAsStream(TYPEFACE), TYPEFACE)) {
            byte[] bytes = in.readAllBytes();
            typeface = MemoryUtil.memAlloc(bytes.length).put(bytes).flip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        nvgCreateFontMem(vg, "text", typeface, false);
    }

    /** Sizes are in points, of which each has {@code scale} pixels. */
    void begin(float width, float height, float scale) {
        nvgBeginFrame(vg, width, height, scale);
        nvgFontFace(vg, "text");
        nvgFontSize(vg, TEXT_SIZE);
    }

    void end() {
        nvgEndFrame(vg);
    }

    private NVGColor colour(int argb) {
        return nvgRGBA((byte) (argb >> 16), (byte) (argb >> 8), (byte) argb, (byte) (argb >> 24), colour);
    }

    void box(float x, float y, float width, float height, float radius, int argb) {
        if (width < 0.5f) {
            return;
        }
        nvgBeginPath(vg);
        nvgRoundedRect(vg, x, y, width, height, radius);
        nvgFillColor(vg, colour(argb));
        nvgFill(vg);
    }

    void dot(float x, float y, float radius, int argb) {
        box(x - radius, y - radius, 2 * radius, 2 * radius, radius, argb);
    }

    void startLine(float x, float y) {
        nvgBeginPath(vg);
        nvgMoveTo(vg, x, y);
    }

    void lineTo(float x, float y) {
        nvgLineTo(vg, x, y);
    }

    void endLine(int argb) {
        nvgLineJoin(vg, NVG_ROUND);
        nvgStrokeWidth(vg, 1.5f);
        nvgStrokeColor(vg, colour(argb));
        nvgStroke(vg);
    }

    /** One line, whose middle is at y. */
    void text(float x, float y, int align, int argb, String text) {
        nvgTextAlign(vg, align | NVG_ALIGN_MIDDLE);
        nvgFillColor(vg, colour(argb));
        nvgText(vg, x, y, text);
    }

    float width(String text) {
        return nvgTextBounds(vg, 0, 0, text, bounds);
    }

    /** Wrapped lines from y down. */
    void paragraph(float x, float y, float width, int argb, String text) {
        nvgTextAlign(vg, LEFT | NVG_ALIGN_TOP);
        nvgFillColor(vg, colour(argb));
        nvgTextBox(vg, x, y, width, text);
    }

    float height(String paragraph, float width) {
        nvgTextAlign(vg, LEFT | NVG_ALIGN_TOP);
        nvgTextBoxBounds(vg, 0, 0, width, paragraph, bounds);
        return bounds[3];
    }

    @Override
    public void close() {
        NanoVGGL3.nvgDelete(vg);
        MemoryUtil.memFree(typeface);
    }
}
