package org.muslin.opencl;

import org.muslin.backend.Backend;
import org.muslin.backend.Tiles;

/** {@link Backend#reduction}, by the kernels of {@code Reduce.cl}. */
final class Reduce implements Backend.Stage {
    private final Launcher overBlocks;
    private final Launcher overPartials;
    private final DeviceArray<?> column;
    private final DeviceArray<?> partials;
    private final DeviceArray<?> totals;
    private final int width;
    private final int slot;

    Reduce(
            CommandQueue queue,
            DeviceArray<?> column,
            int width,
            boolean largest,
            DeviceArray<?> partials,
            DeviceArray<?> totals,
            int slot) {
        this.column = column;
        this.partials = partials;
        this.totals = totals;
        this.width = width;
        this.slot = slot;
        overBlocks = queue.launcher("ReduceBlocks").set(1, width).set(2, largest ? 1 : 0);
        overPartials = queue.launcher("ReduceTotals")
                .set(1, width)
                .set(2, largest ? 1 : 0)
                .set(3, slot);
    }

    @Override
    public void run(int from, int rows) {
        int blocks = (Tiles.count(rows) + Backend.BLOCK - 1) / Backend.BLOCK;
        overBlocks.set(0, rows).set(4, column);
        if (blocks <= 1) { // the partial sums are the totals, which saves a launch
            overBlocks.set(3, slot).set(5, totals).runGroups(width);
            return;
        }
        partials.reserve(blocks * width);
        overBlocks.set(3, 0).set(5, partials).runGroups((long) blocks * width);
        overPartials.set(0, blocks).set(4, partials).set(5, totals).runItems(width);
    }
}
