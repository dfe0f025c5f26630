package org.muslin.scene;

import java.util.Optional;
import org.muslin.input.InputException;

/**
 * Holds vertices. A clamp holds the slope too. The motion turns about the centre of their bounding box.
 *
 * @param follow the name of a body that carries the vertices, in place of a motion
 */
public record Pin(Optional<String> name, Selection selection, boolean clamp, Motion motion, Optional<String> follow) {
    public Pin {
        name.ifPresent(Names::require);
        if (follow.isPresent() && motion.moves()) {
            throw new InputException("a pin can't both follow a body and have a motion. Remove one of the two.");
        }
    }

    public static Pin of(Selection selection) {
        return new Pin(Optional.empty(), selection, false, Motion.NONE, Optional.empty());
    }

    public static Pin vertices(int... indices) {
        return of(Selection.vertices(indices));
    }

    public static Pin box(double x0, double y0, double z0, double x1, double y1, double z1) {
        return of(Selection.box(x0, y0, z0, x1, y1, z1));
    }

    public Pin name(String text) {
        return new Pin(Optional.of(text), selection, clamp, motion, follow);
    }

    public Pin clamp(boolean holdsSlope) {
        return new Pin(name, selection, holdsSlope, motion, follow);
    }

    public Pin motion(Motion keys) {
        return new Pin(name, selection, clamp, keys, follow);
    }

    public Pin follow(String body) {
        return new Pin(name, selection, clamp, motion, Optional.of(body));
    }
}
