package org.muslin.opencl;

import java.util.List;
import java.util.stream.Stream;
import org.muslin.backend.Backend;
import org.muslin.backend.Kernel;

/**
 * Code over a range of rows, generated or written. After that range it takes some numbers, then columns, then links.
 *
 * @param id its place in {@link #ALL}
 * @param cost roughly its operations a row
 */
record Routine(int id, String name, int numbers, int columns, int links, int statements, int cost) {
    private static final int GENERATED = Kernel.values().length;

    static final Routine REDUCE_LANES = new Routine(GENERATED, "ReduceLanes", 3, 2, 0, 0, 2 * Backend.BLOCK);
    static final Routine REDUCE_HALVES = new Routine(GENERATED + 1, "ReduceHalves", 2, 2, 0, 0, 2 * Backend.BLOCK);
    static final Routine REDUCE_BLOCKS = new Routine(GENERATED + 2, "ReduceBlocks", 3, 2, 0, 0, 2 * Backend.BLOCK);

    static final List<Routine> ALL = Stream.concat(
                    Stream.of(Kernel.values()).map(Routine::of), Stream.of(REDUCE_LANES, REDUCE_HALVES, REDUCE_BLOCKS))
            .toList();

    static Routine of(Kernel kernel) {
        return new Routine(
                kernel.ordinal(),
                kernel.label(),
                0,
                kernel.columns().size(),
                kernel.links().size(),
                kernel.statements(),
                kernel.cost());
    }
}
