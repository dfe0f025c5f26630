package org.muslin.opencl;

import org.muslin.backend.Processor;

/** An OpenCL device. Any number of simulations may use it at once. */
public final class OpenClProcessor implements Processor {
    private final String id;
    private final Hardware hardware;
    private final Shape shape;

    OpenClProcessor(String id, Hardware hardware) {
        this(id, hardware, Shape.of(hardware));
    }

    private OpenClProcessor(String id, Hardware hardware, Shape shape) {
        this.id = id;
        this.hardware = hardware;
        this.shape = shape;
    }

    /** The same device with a GPU's one row a work-item, in groups of a size, where a kernel's limit allows it. Results don't change. */
    OpenClProcessor withGroupSize(int size) {
        return with(new Shape(1, size, size));
    }

    OpenClProcessor with(Shape other) {
        return new OpenClProcessor(id, hardware, other);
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
        return new OpenClBackend(Program.of(hardware, shape), shape);
    }
}
