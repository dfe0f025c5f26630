package org.muslin.validation;

import java.util.List;
import org.joml.Vector3d;
import org.muslin.material.Material;
import org.muslin.scene.Cloth;
import org.muslin.scene.Damping;
import org.muslin.scene.Load;
import org.muslin.scene.Pin;

/** Sze, Liu and Lo's (2004) slit ring, one lip clamped and one lifted, with the lift of that lip's two corners. */
record SlitAnnulus(int percent, double inner, double outer) implements Structure {
    static final List<SlitAnnulus> TABLE = List.of(
            new SlitAnnulus(25, 7.602, 10.288),
            new SlitAnnulus(50, 10.468, 13.768),
            new SlitAnnulus(100, 13.891, 17.528));

    private static final Plot PLOT = new Plot("annulus", "A slit annulus, lifted", "Load (%)", "Lift (m)", false);

    private static final double INNER_RADIUS = 6;
    private static final double OUTER_RADIUS = 10;

    /** In N/m. */
    private static final double LINE_LOAD = 0.8;

    /** Cells round the ring for each one across it, which makes them nearly square. */
    private static final int ASPECT = 12;

    /** The problem is static and gives no density. This one lets it come to rest within seconds. */
    private static final Material MATERIAL = Material.solid(0.03, 4e-4, 21e6, 0);

    @Override
    public String path() {
        return "annulus/" + percent;
    }

    @Override
    public int cells(Bench bench) {
        return ASPECT * bench.sized(6, 12);
    }

    @Override
    public Setup build(Lattice.Pattern pattern, int cells, Placement placement) {
        Lattice lattice = new Lattice(pattern, cells, cells / ASPECT);
        double total = LINE_LOAD * (OUTER_RADIUS - INNER_RADIUS) * percent / 100;
        Cloth cloth = Cloth.of(Bench.SHEET, lattice.slitAnnulus(INNER_RADIUS, OUTER_RADIUS))
                .material(MATERIAL)
                .selfContact(false)
                .damping(new Damping(35))
                .pin(Pin.of(lattice.column(0)).clamp(true))
                .load(new Load.Force(lattice.column(cells), placement.turn(new Vector3d(0, 0, total)), 0.5));
        List<Gauge> gauges = List.of(
                new Gauge("inner corner", "m", inner, shape -> shape.vertex(lattice.vertex(cells, lattice.across())).z),
                new Gauge("outer corner", "m", outer, shape -> shape.vertex(lattice.vertex(cells, 0)).z));
        return new Setup(cloth, new Vector3d(), 8, gauges);
    }

    @Override
    public void plot(Bench bench, String mesh, Gauge gauge, double value) {
        bench.plot(PLOT, gauge.quantity() + ", " + mesh, percent, value);
        bench.plotReference(PLOT, "Sze, Liu and Lo", percent, gauge.reference());
    }
}
