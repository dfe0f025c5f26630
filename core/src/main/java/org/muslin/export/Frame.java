package org.muslin.export;

import java.util.Arrays;
import java.util.List;
import org.muslin.SceneObject;
import org.muslin.Simulation;

/**
 * The figures' shapes at one instant. It shares nothing with a simulation, so another thread may use it. It is made to
 * be filled again and again, which allocates nothing, and it holds no copy of a figure that has not moved.
 */
public final class Frame {
    private final List<Figure> figures;
    private final double[][] own;
    private final boolean[] moved;
    private int number;
    private double time;

    /** Frame 0, with every figure as it starts. */
    public Frame(List<Figure> figures) {
        this.figures = List.copyOf(figures);
        own = new double[figures.size()][0];
        moved = new boolean[figures.size()];
    }

    /** A simulation as it is now. */
    public static Frame of(Simulation simulation) {
        return new Frame(Figure.of(simulation)).capture(simulation);
    }

    /** Takes the shapes of the simulation that the figures came from. */
    public Frame capture(Simulation simulation) {
        Arrays.fill(moved, false);
        for (int i = 0; i < own.length; i++) {
            SceneObject object = simulation.objects().get(i);
            if (object.moves()) {
                object.positions(move(i));
            }
        }
        return at(simulation.frame(), simulation.time());
    }

    /** Becomes a copy of a frame of the same figures. */
    public Frame set(Frame other) {
        Arrays.fill(moved, false);
        for (int i = 0; i < own.length; i++) {
            if (other.moved[i]) {
                System.arraycopy(other.own[i], 0, move(i), 0, other.own[i].length);
            }
        }
        return at(other.number, other.time);
    }

    public Frame at(int frame, double seconds) {
        number = frame;
        time = seconds;
        return this;
    }

    /** The array to fill with a figure's new xyz. */
    public double[] move(int figure) {
        if (own[figure].length == 0) {
            own[figure] = new double[figures.get(figure).start.length];
        }
        moved[figure] = true;
        return own[figure];
    }

    /** False if the figure is as it started. */
    public boolean moved(int figure) {
        return moved[figure];
    }

    /** A figure's xyz in scene coordinates. Shared, so not to be changed. */
    public double[] positions(int figure) {
        return moved[figure] ? own[figure] : figures.get(figure).start;
    }

    public List<Figure> figures() {
        return figures;
    }

    public int number() {
        return number;
    }

    /** In s. */
    public double time() {
        return time;
    }
}
