package org.muslin.opencl;

/**
 * What the host has asked of a device. On a GPU, these cost more than the arithmetic of a small mesh.
 *
 * @param launches kernels, fills and copies enqueued
 * @param waits the times that the host stopped until the device was idle
 * @param bytes written to the device and read from it
 */
public record Traffic(long launches, long waits, long bytes) {
    public Traffic since(Traffic earlier) {
        return new Traffic(launches - earlier.launches, waits - earlier.waits, bytes - earlier.bytes);
    }
}
