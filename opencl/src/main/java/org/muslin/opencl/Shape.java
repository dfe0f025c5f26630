package org.muslin.opencl;

import org.muslin.backend.Tiles;

/**
 * How rows are dealt out on a device. Results don't depend on it.
 *
 * @param lanes rows for a work-item
 * @param group work-items in a group
 * @param scriptGroup the same for the one group that runs a {@link Script}; zero if scripts only write
 */
record Shape(int lanes, int group, int scriptGroup) {
    /** A tile is whole warps and wavefronts, and small enough to spread a coarse mesh over many compute units. */
    static final Shape GPU = new Shape(1, Tiles.SIZE, 256);

    /** Mesa's software device makes its own vectors of work-items, and takes minutes and gigabytes over a full script. */
    private static final Shape EMULATED_GPU = new Shape(1, Tiles.SIZE, 0);

    /** On a CPU a group is one thread's loop, so more items in a script's would only share out the same work. */
    static Shape of(Hardware hardware) {
        int width = hardware.cpuLanes();
        if (width == 0) return GPU;
        return width < 4 ? EMULATED_GPU : new Shape(width < 8 ? 4 : 8, Tiles.SIZE, 1);
    }

    boolean fuses() {
        return scriptGroup > 0;
    }
}
