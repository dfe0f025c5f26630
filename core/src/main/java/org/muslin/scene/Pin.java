package org.muslin.scene;

import java.util.Optional;

/** Holds vertices. A clamp holds the slope too. The motion turns about the centre of their bounding box. */
public record Pin(Optional<String> name, Selection selection, boolean clamp, Motion motion) {
    public Pin {
        name.ifPresent(Names::require);
    }

    public static Pin of(Selection selection) {
        return new Pin(Optional.empty(), selection, false, Motion.NONE);
    }

    public static Pin vertices(int... indices) {
        return of(Selection.vertices(indices));
    }

    public static Pin box(double x0, double y0, double z0, double x1, double y1, double z1) {
        return of(Selection.box(x0, y0, z0, x1, y1, z1));
    }

    public Pin name(String text) {
        return new Pin(Optional.of(text), selection, clamp, motion);
    }

    public Pin clamp(boolean holdsSlope) {
        return new Pin(name, selection, holdsSlope, motion);
    }

    public Pin motion(Motion keys) {
        return new Pin(name, selection, clamp, keys);
    }
}
