package org.muslin.step;

import java.util.Arrays;
import java.util.function.ToDoubleBiFunction;
import org.joml.Vector3d;
import org.muslin.backend.Column;
import org.muslin.backend.Memory;
import org.muslin.backend.Tiles;
import org.muslin.model.Model;
import org.muslin.model.RestTriangle;
import org.muslin.scene.Cloth;

/** Reads the state back from the device, in the order of each cloth's own mesh. */
final class Readout {
    private final Model model;
    private final Memory memory;
    private final Plasticity plasticity;
    /** For each vertex of each cloth's mesh: itself, the one that it rides on if it was left out, or -1. */
    private final int[][] carriers;

    private final double[][] starts;
    private float[] buffer = new float[0];
    private boolean holdsPositions;
    private float[] set = new float[0];

    Readout(Model model, Memory memory, Plasticity plasticity) {
        this.plasticity = plasticity;
        this.model = model;
        this.memory = memory;
        starts = model.scene().cloths().stream().map(Cloth::startPositions).toArray(double[][]::new);
        carriers = new int[starts.length][];
        Arrays.setAll(carriers, this::carriers);
    }

    /** A vertex whose triangles all lack area rides on one of their other corners. */
    private int[] carriers(int cloth) {
        int[] triangles = model.scene().cloths().get(cloth).mesh().triangles();
        int[] carrier = new int[starts[cloth].length / 3];
        Arrays.setAll(carrier, v -> model.vertexOf(cloth, v) < 0 ? -1 : v);
        for (boolean spread = true; spread; ) {
            spread = false;
            for (int i = 0; i < triangles.length; i++) {
                int next = triangles[i - i % 3 + (i + 1) % 3];
                if (carrier[triangles[i]] >= 0 || carrier[next] < 0) continue;
                carrier[triangles[i]] = carrier[next];
                spread = true;
            }
        }
        return carrier;
    }

    private void read(Column column) {
        buffer = memory.read(column, buffer);
        holdsPositions = column == Column.POSITION;
    }

    /** One read brings all cloths, so it is not repeated if the caller knows that they are {@code unmoved} since. */
    void positions(int cloth, double[] xyz, boolean unmoved) {
        if (!(unmoved && holdsPositions)) read(Column.POSITION);
        double[] start = starts[cloth];
        for (int v = 0; v < carriers[cloth].length; v++) {
            int carrier = carriers[cloth][v];
            for (int axis = 0; axis < 3; axis++) {
                xyz[3 * v + axis] = start[3 * v + axis];
                if (carrier < 0) continue;
                int vertex = model.vertexOf(cloth, carrier);
                double position = get(Column.POSITION, vertex, axis) + get(Column.POSITION, vertex, 3 + axis);
                xyz[3 * v + axis] = position + (start[3 * v + axis] - start[3 * carrier + axis]);
            }
        }
        model.scene().cloths().get(cloth).mesh().riders().place(xyz);
    }

    void velocities(int cloth, double[] xyz) {
        read(Column.VELOCITY);
        for (int i = 0; i < starts[cloth].length; i++) {
            int carrier = carriers[cloth][i / 3];
            xyz[i] = carrier < 0 ? 0 : get(Column.VELOCITY, model.vertexOf(cloth, carrier), i % 3);
        }
        model.scene().cloths().get(cloth).mesh().riders().blend(xyz);
    }

    double[] masses(int cloth) {
        double[] masses = new double[carriers[cloth].length];
        Arrays.setAll(masses, v -> carriers[cloth][v] == v ? model.mass(model.vertexOf(cloth, v)) : 0);
        return masses;
    }

    double peakStrain(int cloth) {
        return Arrays.stream(strains(cloth)).reduce(0, Math::max);
    }

    /** The greatest stretch in each of the model's triangles, plastic stretch included; zero for other cloths. */
    double[] strains(int cloth) {
        return each(cloth, (rest, t) -> rest.peakStrain(strain(t, 0).add(set(t, 0), set(t, 1), set(t, 2))));
    }

    double peakYarnStrain(int cloth) {
        return Arrays.stream(each(cloth, (rest, t) -> rest.peakYarnStrain(strain(t, 0))))
                .reduce(0, Math::max);
    }

    double peakStress(int cloth) {
        return Arrays.stream(each(cloth, (rest, t) -> rest.peakStress(strain(t, 0), strain(t, 3), set(t, 3))))
                .reduce(0, Math::max);
    }

    double peakPlasticStrain(int cloth) {
        return Arrays.stream(each(cloth, (rest, t) -> set(t, 3))).reduce(0, Math::max);
    }

    private double[] each(int cloth, ToDoubleBiFunction<RestTriangle, Integer> measure) {
        read(Column.STRAIN);
        if (plasticity.awake()) set = memory.read(Column.PLASTIC_SET, set);
        double[] values = new double[model.triangleCount()];
        for (int t = 0; t < values.length; t++) {
            if (model.clothOf(model.vertex(t, 0)) != cloth) continue;
            values[t] = measure.applyAsDouble(new RestTriangle(model, t), t);
        }
        return values;
    }

    private double set(int triangle, int number) {
        return plasticity.awake() ? set[Tiles.index(Column.PLASTIC_SET, triangle, number)] : 0;
    }

    private Vector3d strain(int triangle, int first) {
        Column column = Column.STRAIN;
        return new Vector3d(
                get(column, triangle, first), get(column, triangle, first + 1), get(column, triangle, first + 2));
    }

    private double get(Column column, int row, int number) {
        return buffer[Tiles.index(column, row, number)];
    }
}
