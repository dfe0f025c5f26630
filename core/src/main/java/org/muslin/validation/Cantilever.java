package org.muslin.validation;

import java.util.List;
import org.joml.Vector3d;
import org.muslin.input.Words;
import org.muslin.material.Material;
import org.muslin.scene.Cloth;
import org.muslin.scene.Damping;
import org.muslin.scene.Pin;

/**
 * A clamped strip under its own weight, against the elastica.
 *
 * @param weight G, the cube of its length over its bending length
 * @param slope the tip's drop over its reach
 */
record Cantilever(double weight, double slope) implements Structure {
    static final List<Cantilever> TABLE = List.of(
            new Cantilever(0.1, 0.01250),
            new Cantilever(1, 0.12456),
            new Cantilever(3, 0.36462),
            new Cantilever(10, 1.0668),
            new Cantilever(30, 2.5472),
            new Cantilever(100, 5.8881));

    private static final Plot PLOT = new Plot(
            "cantilever", "A cantilever under its own weight", "(Length / bending length)^3", "Tip drop / reach", true);

    private static final double LENGTH = 0.2;
    private static final int ASPECT = 5;
    private static final double THICKNESS = 0.2e-3;
    private static final double DENSITY = 1350;

    /** Per second: near critical for the strip as a pendulum. */
    private static final Damping DAMPING = new Damping(16);

    @Override
    public String path() {
        return "cantilever/" + Words.number(weight);
    }

    @Override
    public int cells(Bench bench) {
        return bench.sized(40, 60);
    }

    @Override
    public Setup build(Lattice.Pattern pattern, int cells, Placement placement) {
        double young = 12 * DENSITY * Bench.GRAVITY * Math.pow(LENGTH, 3) / (weight * THICKNESS * THICKNESS);
        Lattice lattice = new Lattice(pattern, cells, cells / ASPECT);
        Cloth cloth = Cloth.of(Bench.SHEET, lattice.rectangle(LENGTH, LENGTH / ASPECT))
                .material(Material.solid(THICKNESS, DENSITY, young, 0))
                .damping(DAMPING)
                .pin(Pin.of(lattice.column(0)).clamp(true));
        Gauge tip = new Gauge("tip drop / reach", "", slope, shape -> {
            Vector3d end = shape.across(LENGTH / 2);
            return -end.z / (end.x + LENGTH / 2);
        });
        return new Setup(cloth, new Vector3d(0, 0, -Bench.GRAVITY), 2, List.of(tip));
    }

    @Override
    public void plot(Bench bench, String mesh, Gauge gauge, double value) {
        bench.plot(PLOT, mesh, weight, value);
        bench.plotReference(PLOT, "elastica", weight, slope);
    }
}
