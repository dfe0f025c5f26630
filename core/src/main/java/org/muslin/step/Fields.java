package org.muslin.step;

import java.util.Arrays;
import org.joml.Vector3d;
import org.muslin.backend.Column;
import org.muslin.backend.Memory;
import org.muslin.backend.Tiles;
import org.muslin.model.Model;

/** Reads and writes values at a cloth's vertices, in its mesh's order. A vertex that isn't simulated reads as NaN. */
public final class Fields {
    private final Model model;
    private final Memory memory;
    private final Readout readout;
    private float[] buffer = new float[0];

    Fields(Model model, Memory memory, Readout readout) {
        this.readout = readout;
        this.model = model;
        this.memory = memory;
    }

    private int count(int cloth) {
        return model.scene().cloths().get(cloth).mesh().vertexCount();
    }

    /** The greatest stretch in the triangles at each vertex, as a share. */
    public void strains(int cloth, double[] values) {
        double[] strains = readout.strains(cloth);
        double[] peaks = new double[model.vertexCount()];
        for (int t = 0; t < model.triangleCount(); t++) {
            for (int k = 0; k < 3; k++) peaks[model.vertex(t, k)] = Math.max(peaks[model.vertex(t, k)], strains[t]);
        }
        for (int v = 0; v < count(cloth); v++) {
            values[v] = model.vertexOf(cloth, v) < 0 ? Double.NaN : peaks[model.vertexOf(cloth, v)];
        }
    }

    /** The length of the last correction, in m. */
    public void errors(int cloth, double[] values) {
        Column column = Column.CORRECTION;
        buffer = memory.read(column, buffer);
        for (int v = 0; v < count(cloth); v++) {
            int row = model.vertexOf(cloth, v);
            values[v] = row < 0
                    ? Double.NaN
                    : Vector3d.length(get(column, row, 0), get(column, row, 1), get(column, row, 2));
        }
    }

    /** The colour in which a sweep moves each vertex, from 0. A pinned vertex has none. */
    public void colours(int cloth, double[] values) {
        Arrays.fill(values, 0, count(cloth), Double.NaN);
        for (int v = 0; v < count(cloth); v++) {
            int row = model.vertexOf(cloth, v);
            for (int colour = 0; colour < model.colours(); colour++) {
                if (row >= model.colourStart(colour) && row < model.colourStart(colour + 1)) values[v] = colour;
            }
        }
    }

    /** Gives the free vertices these velocities, and a past in which they had them. */
    void setVelocities(int cloth, double[] xyz) {
        set(Column.VELOCITY, cloth, xyz, 1);
        set(Column.MEAN_VELOCITY, cloth, xyz, 1);
        set(Column.VELOCITY_CHANGE, cloth, xyz, 0);
    }

    private void set(Column column, int cloth, double[] xyz, double factor) {
        buffer = memory.read(column, buffer);
        for (int i = 0; i < 3 * count(cloth); i++) {
            int row = model.vertexOf(cloth, i / 3);
            if (row >= 0 && row < model.freeVertices())
                buffer[Tiles.index(column, row, i % 3)] = (float) (factor * xyz[i]);
        }
        memory.column(column).write(buffer, memory.length(column));
    }

    private double get(Column column, int row, int number) {
        return buffer[Tiles.index(column, row, number)];
    }
}
