package org.muslin.opencl;

import org.jocl.CL;
import org.muslin.backend.DeviceException;

/** OpenCL's return codes. JOCL's switch for exceptions is global, and so left to the application. */
final class Status {
    private Status() {}

    /** {@code action} completes "OpenCL failed to ...". */
    static void check(int status, String action) {
        if (status != CL.CL_SUCCESS) {
            throw new DeviceException("OpenCL failed to " + action + " (" + CL.stringFor_errorCode(status) + ").");
        }
    }
}
