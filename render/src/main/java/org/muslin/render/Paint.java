package org.muslin.render;

import java.util.Arrays;
import org.muslin.ClothObject;
import org.muslin.Field;
import org.muslin.Simulation;

/** An overlay's value at each vertex of each cloth, at one instant. It is filled again and again. */
final class Paint {
    private static final double[] NONE = {};

    /** The scale shrinks only once the peak is under this share of it, or it would flicker. */
    private static final double SLACK = 0.3;

    private Overlay overlay = Overlay.NONE;
    private double[][] values = {};
    private double top = 1;

    /** The scale carries on from the last capture. */
    void capture(Simulation simulation, Overlay wanted) {
        boolean same = wanted == overlay && wanted != Overlay.COLOURS;
        overlay = wanted;
        if (wanted == Overlay.NONE) {
            return;
        }
        Field field = wanted.field().orElseThrow();
        double peak = 0;
        for (int i = 0; i < simulation.scene().cloths().size(); i++) {
            ClothObject cloth = (ClothObject) simulation.objects().get(i);
            cloth.read(field, room(i, cloth.vertexCount()));
            for (double value : values[i]) {
                peak = value > peak ? value : peak;
            }
        }
        top = same && peak <= top && peak > SLACK * top ? top : wanted.top(peak);
    }

    void set(Paint other) {
        overlay = other.overlay;
        top = other.top;
        for (int i = 0; overlay != Overlay.NONE && i < other.values.length; i++) {
            System.arraycopy(other.values[i], 0, room(i, other.values[i].length), 0, other.values[i].length);
        }
    }

    private double[] room(int cloth, int vertices) {
        if (cloth == values.length) {
            values = Arrays.copyOf(values, cloth + 1);
            values[cloth] = new double[vertices];
        }
        return values[cloth];
    }

    Overlay overlay() {
        return overlay;
    }

    /** None for a figure that is not a cloth. */
    double[] values(int figure) {
        return figure < values.length ? values[figure] : NONE;
    }

    /** The value at the top of the scale. */
    double top() {
        return top;
    }
}
