package org.muslin.validation;

import java.util.List;
import org.joml.Vector3d;
import org.muslin.material.Material;
import org.muslin.scene.Cloth;
import org.muslin.scene.Damping;
import org.muslin.scene.Load;
import org.muslin.scene.Pin;

/** Sze, Liu and Lo's (2004) cantilever under an end force, at a percentage of the load, with its tip's W and -U. */
record EndShear(int percent, double lift, double retreat) implements Structure {
    static final List<EndShear> TABLE =
            List.of(new EndShear(25, 3.015, 0.563), new EndShear(50, 4.933, 1.604), new EndShear(100, 6.698, 3.286));

    private static final Plot PLOT =
            new Plot("end-shear", "A cantilever under an end force", "Load (%)", "Tip displacement (m)", false);

    private static final int LENGTH = 10;
    private static final double FORCE = 4;

    /** The problem is static and gives no density. This one puts the slowest mode at 11 rad/s. */
    private static final Material MATERIAL = Material.solid(0.1, 0.01, 1.2e6, 0);

    @Override
    public String path() {
        return "end-shear/" + percent;
    }

    @Override
    public int cells(Bench bench) {
        return bench.sized(20, 40);
    }

    @Override
    public Setup build(Lattice.Pattern pattern, int cells, Placement placement) {
        Lattice lattice = new Lattice(pattern, cells, cells / LENGTH);
        Vector3d force = placement.turn(new Vector3d(0, 0, FORCE * percent / 100));
        Cloth cloth = Cloth.of(Bench.SHEET, lattice.rectangle(LENGTH, 1))
                .material(MATERIAL)
                .damping(new Damping(22))
                .pin(Pin.of(lattice.column(0)).clamp(true))
                .load(new Load.Force(lattice.column(cells), force, 0.5));
        double tip = LENGTH / 2.0;
        List<Gauge> gauges = List.of(
                new Gauge("W", "m", lift, shape -> shape.across(tip).z),
                new Gauge("-U", "m", retreat, shape -> tip - shape.across(tip).x));
        return new Setup(cloth, new Vector3d(), 1.5, gauges);
    }

    @Override
    public void plot(Bench bench, String mesh, Gauge gauge, double value) {
        bench.plot(PLOT, gauge.quantity() + ", " + mesh, percent, value);
        bench.plotReference(PLOT, "Sze, Liu and Lo", percent, gauge.reference());
    }
}
