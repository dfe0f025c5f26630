package org.muslin.validation;

import java.util.List;
import java.util.Locale;
import org.joml.Vector3d;
import org.muslin.material.Material;
import org.muslin.scene.Cloth;
import org.muslin.scene.Damping;
import org.muslin.scene.Load;
import org.muslin.scene.Pin;

/** A steel plate, 1 m square and 10 mm thick, under uniform pressure: Timoshenko's w D / (q a^4) at its centre. */
enum SquarePlate implements Structure {
    SUPPORTED(0.004062),
    CLAMPED(0.00126),
    /** Two opposite edges supported, and two free. */
    BRIDGE(0.01309);

    private static final Material STEEL = Material.solid(0.01, 7850, 210e9, 0.3);

    /** In m. Pinned edges can't draw in, and at this depth the stretch stiffens the plate by under 0.5 %. */
    private static final double DEFLECTION = STEEL.thickness() / 30;

    private final double coefficient;

    SquarePlate(double coefficient) {
        this.coefficient = coefficient;
    }

    @Override
    public String path() {
        return "plate/" + name().toLowerCase(Locale.ROOT);
    }

    @Override
    public int cells(Bench bench) {
        return this == CLAMPED ? bench.sized(32, 48) : bench.sized(16, 32);
    }

    @Override
    public Setup build(Lattice.Pattern pattern, int cells, Placement placement) {
        double rigidity = STEEL.bending().warp();
        double pressure = DEFLECTION * rigidity / coefficient;
        Lattice lattice = new Lattice(pattern, cells, cells);
        boolean clamp = this == CLAMPED;
        Cloth cloth = Cloth.of(Bench.SHEET, lattice.rectangle(1, 1))
                .material(STEEL)
                .damping(new Damping(100))
                .load(Load.pressure(pressure).ramp(0.05))
                .pin(Pin.of(lattice.column(0)).clamp(clamp))
                .pin(Pin.of(lattice.column(cells)).clamp(clamp));
        if (this != BRIDGE) {
            cloth = cloth.pin(Pin.of(lattice.row(0)).clamp(clamp))
                    .pin(Pin.of(lattice.row(cells)).clamp(clamp));
        }
        Gauge centre = new Gauge("w D / (q a^4)", "", coefficient, shape -> shape.at(0, 0).z * rigidity / pressure);
        return new Setup(cloth, new Vector3d(), 0.5, List.of(centre));
    }
}
