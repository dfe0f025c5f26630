package org.muslin.opencl;

import org.muslin.backend.Processor;
import org.muslin.backend.Tiles;

/** An OpenCL device. Any number of simulations may use it at once. */
public final class OpenClProcessor implements Processor {
    /** One tile: whole warps and wavefronts, and small enough to spread a coarse mesh over many compute units. */
    private static final int GROUP_SIZE = Tiles.SIZE;

    private final String id;
    private final Hardware hardware;
    private final int groupSize;

    OpenClProcessor(String id, Hardware hardware) {
        this(id, hardware, GROUP_SIZE);
    }

    private OpenClProcessor(String id, Hardware hardware, int groupSize) {
        this.id = id;
        this.hardware = hardware;
        this.groupSize = groupSize;
    }

    /** The same device with work-groups of another size, where a kernel's limit allows it. Results don't change. */
    OpenClProcessor withGroupSize(int size) {
        return new OpenClProcessor(id, hardware, size);
    }

    Hardware hardware() {
        return hardware;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String name() {
        return hardware.name();
    }

    @Override
    public boolean gpu() {
        return hardware.gpu();
    }

    @Override
    public OpenClBackend open() {
        return new OpenClBackend(Program.of(hardware), groupSize);
    }
}
