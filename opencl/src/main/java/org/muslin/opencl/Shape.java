package org.muslin.opencl;

import org.muslin.backend.Tiles;

/**
 * How rows are dealt out on a device. Results don't depend on it.
 *
 * @param lanes rows for a work-item
 * @param group work-items in a group
 * @param scriptGroup the same for the one group that runs a {@link Script}
 */
record Shape(int lanes, int group, int scriptGroup) {
    /** A tile is whole warps and wavefronts, and small enough to spread a coarse mesh over many compute units. */
    private static final Shape GPU = new Shape(1, Tiles.SIZE, 256);

    /** On a CPU a group is one thread's loop, so more items would only share out the same work. */
    static Shape of(Hardware hardware) {
        int width = hardware.cpuLanes();
        return width < 4 ? GPU : new Shape(width < 8 ? 4 : 8, Tiles.SIZE, 1);
    }
}
