package org.muslin.opencl;

import java.util.List;
import org.muslin.backend.Backend;
import org.muslin.backend.Tiles;

/** {@link Backend#reduction}, by the routines of {@code Reduce.cl}. Only the first is ever too large for a script. */
final class Reduce implements Backend.Stage {
    private final Call overLanes;
    private final Call halvesToTotals;
    private final Call halvesToPartials;
    private final Call overBlocks;
    private final Scratch scratch;
    private final int width;

    /** Reductions run one after another, so they share these. */
    record Scratch(DeviceArray<?> lanes, DeviceArray<?> partials) {}

    Reduce(
            CommandQueue queue,
            DeviceArray<?> column,
            int width,
            boolean largest,
            Scratch scratch,
            DeviceArray<?> totals,
            int slot) {
        this.scratch = scratch;
        this.width = width;
        int flag = largest ? 1 : 0;
        overLanes = new Call(queue, Routine.REDUCE_LANES, List.of(column, scratch.lanes))
                .set(1, width)
                .set(2, flag);
        halvesToTotals = new Call(queue, Routine.REDUCE_HALVES, List.of(scratch.lanes, totals))
                .set(0, flag)
                .set(1, slot);
        halvesToPartials =
                new Call(queue, Routine.REDUCE_HALVES, List.of(scratch.lanes, scratch.partials)).set(0, flag);
        overBlocks = new Call(queue, Routine.REDUCE_BLOCKS, List.of(scratch.partials, totals))
                .set(1, flag)
                .set(2, slot);
    }

    @Override
    public void run(int from, int rows) {
        int blocks = Math.max(1, (Tiles.count(rows) + Backend.BLOCK - 1) / Backend.BLOCK);
        int partials = blocks * width;
        scratch.lanes.reserve(partials * Tiles.SIZE);
        overLanes.set(0, rows).run(0, partials * Tiles.SIZE);
        if (blocks == 1) {
            halvesToTotals.run(0, width);
            return;
        }
        scratch.partials.reserve(partials);
        halvesToPartials.run(0, partials);
        overBlocks.set(0, blocks).run(0, width);
    }
}
