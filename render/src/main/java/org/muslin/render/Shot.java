package org.muslin.render;

import java.util.List;
import org.muslin.export.Figure;
import org.muslin.export.Frame;

/** All that the window shows of one frame. */
record Shot(Frame frame, Paint paint) {
    Shot(List<Figure> figures) {
        this(new Frame(figures), new Paint());
    }

    /** Becomes a copy of another and returns itself, or returns a new copy if the other has other figures. */
    @SuppressWarnings("ReferenceEquality") // frames of the same figures share one list
    Shot copy(Shot other) {
        Shot copy = frame.figures() == other.frame.figures() ? this : new Shot(other.frame.figures());
        copy.frame.set(other.frame);
        copy.paint.set(other.paint);
        return copy;
    }
}
