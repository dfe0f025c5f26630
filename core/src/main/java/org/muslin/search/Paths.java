package org.muslin.search;

import java.util.Arrays;
import org.muslin.backend.Column;
import org.muslin.backend.Tiles;
import org.muslin.model.Surface;

/** Each vertex's straight path through the step, and how far around it contact must be looked for. */
final class Paths {
    private static final int WIDTH = 7;

    /** For each vertex: the start, the end and the reach. */
    private final float[] values;

    private final float[] radii;
    private final boolean[] changed;

    Paths(Surface surface) {
        radii = new float[surface.vertexCount()];
        for (int v = 0; v < radii.length; v++) radii[v] = (float) surface.radius(v);
        values = new float[WIDTH * radii.length];
        Arrays.fill(values, Float.NaN);
        changed = new boolean[radii.length];
    }

    void read(float[] searched) {
        for (int v = 0; v < radii.length; v++) {
            int row = Tiles.index(Column.SEARCHED, v, 0);
            changed[v] = false;
            for (int i = 0; i < WIDTH; i++) {
                float value = searched[row + i * Tiles.SIZE] + (i == WIDTH - 1 ? radii[v] : 0);
                changed[v] |= value != values[WIDTH * v + i];
                values[WIDTH * v + i] = value;
            }
        }
    }

    /** Whether the pairs around a vertex may differ from those of the last search. */
    boolean changed(int vertex) {
        return changed[vertex];
    }

    void change(int vertex) {
        changed[vertex] = true;
    }

    /** The start's coordinates are 0 to 2, and the end's 3 to 5. */
    float get(int vertex, int coordinate) {
        return values[WIDTH * vertex + coordinate];
    }

    /** How far the vertex may stray from its path. */
    float margin(int vertex) {
        return reach(vertex) - radii[vertex];
    }

    float reach(int vertex) {
        return values[WIDTH * vertex + WIDTH - 1];
    }
}
