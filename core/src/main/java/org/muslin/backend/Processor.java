package org.muslin.backend;

/** Something that can run the engine: the Java path or an OpenCL device. */
public interface Processor {
    /** The name that selects it, such as {@code cpu} or {@code opencl:0}. */
    String id();

    String name();

    boolean gpu();

    /**
     * Opens it for one simulation.
     *
     * @throws DeviceException if the kernels don't build or the device fails
     */
    Backend open();
}
