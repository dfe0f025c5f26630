package org.muslin.validation;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3dc;
import org.muslin.scene.Cloth;

/** A static problem with a published answer, which can be built on any mesh and in any place. */
interface Structure {
    /** A quantity of the sheet at rest, in the structure's own frame, and its right value. */
    record Gauge(String quantity, String unit, double reference, ToDoubleFunction<Deformed> read) {}

    /**
     * A cloth with its pins and loads, not yet placed.
     *
     * @param gravity in the structure's own frame
     * @param seconds how long it takes to come to rest
     */
    record Setup(Cloth cloth, Vector3dc gravity, double seconds, List<Gauge> gauges) {}

    /** The start of its cases' names. */
    String path();

    /** The cells along its length. */
    int cells(Bench bench);

    Setup build(Lattice.Pattern pattern, int cells, Placement placement);

    /** Adds what one gauge read to a figure, if the structure has one. */
    default void plot(Bench bench, String mesh, Gauge gauge, double value) {}
}
