package org.muslin.render;

import java.util.ArrayList;
import java.util.List;
import org.muslin.Simulation;
import org.muslin.export.Figure;

/** A simulation's recent frames. One thread adds to it while another reads, and the oldest frame's memory is reused. */
final class History {
    static final int MOST_FRAMES = 1200;
    private static final long MOST_BYTES = 256L << 20;

    /** A position and an overlay's value. */
    private static final int BYTES_A_VERTEX = 4 * Double.BYTES;

    private final List<Figure> figures;
    private final int capacity;
    private final List<Shot> shots = new ArrayList<>();
    private final List<Shot> spares = new ArrayList<>();
    private final Paint paint = new Paint();

    History(List<Figure> figures) {
        this.figures = figures;
        long vertices = figures.stream()
                .filter(Figure::moves)
                .mapToLong(figure -> figure.mesh().vertexCount())
                .sum();
        long room = Math.min(MOST_BYTES, Runtime.getRuntime().maxMemory() / 8);
        capacity = (int) Math.max(2, Math.min(MOST_FRAMES, room / (1 + BYTES_A_VERTEX * vertices)));
    }

    /** Adds the simulation's current frame, in place of any that is as late or later. */
    void add(Simulation simulation, Overlay overlay) {
        Shot shot = spares.isEmpty() ? new Shot(figures) : spares.remove(spares.size() - 1);
        shot.frame().capture(simulation);
        paint.capture(simulation, overlay);
        shot.paint().set(paint);
        synchronized (this) {
            while (!shots.isEmpty() && last() >= simulation.frame()) {
                spares.add(shots.remove(shots.size() - 1));
            }
            shots.add(shot);
            if (shots.size() > capacity) {
                spares.add(shots.remove(0));
            }
        }
    }

    synchronized int first() {
        return shots.get(0).frame().number();
    }

    synchronized int last() {
        return first() + shots.size() - 1;
    }

    /** See {@link Reel#read}. */
    synchronized Shot read(int number, Shot reused) {
        return reused.copy(shots.get(Math.max(0, Math.min(shots.size() - 1, number - first()))));
    }
}
