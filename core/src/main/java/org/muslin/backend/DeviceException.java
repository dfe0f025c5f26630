package org.muslin.backend;

/** A device could not build the kernels, ran out of memory or failed. */
public final class DeviceException extends RuntimeException {
    public DeviceException(String message) {
        super(message);
    }

    public DeviceException(String message, Throwable cause) {
        super(message, cause);
    }
}
