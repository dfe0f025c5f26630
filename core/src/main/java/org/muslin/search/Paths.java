package org.muslin.search;

import org.muslin.backend.Column;
import org.muslin.backend.Tiles;
import org.muslin.model.Surface;

/** Each vertex's straight path through the step, and how far around it contact must be looked for. */
final class Paths {
    private static final int WIDTH = 8;

    /** For each vertex: the start, the end and the reach. */
    private final float[] values;

    private final float[] radii;

    Paths(Surface surface) {
        radii = new float[surface.vertexCount()];
        for (int v = 0; v < radii.length; v++) radii[v] = (float) surface.radius(v);
        values = new float[WIDTH * surface.vertexCount()];
    }

    void read(float[] searched, float[] margins) {
        for (int v = 0; v < radii.length; v++) {
            values[WIDTH * v + 6] = radii[v] + margins[v];
            int row = Tiles.index(Column.SEARCHED, v, 0);
            for (int i = 0; i < 6; i++) values[WIDTH * v + i] = searched[row + i * Tiles.SIZE];
        }
    }

    /** The start's coordinates are 0 to 2, and the end's 3 to 5. */
    float get(int vertex, int coordinate) {
        return values[WIDTH * vertex + coordinate];
    }

    float reach(int vertex) {
        return values[WIDTH * vertex + 6];
    }
}
