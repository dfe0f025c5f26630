package org.muslin.opencl;

import java.util.ArrayList;
import java.util.List;
import org.jocl.CL;
import org.jocl.CLException;
import org.jocl.cl_device_id;
import org.jocl.cl_platform_id;
import org.muslin.backend.Processor;
import org.muslin.backend.ProcessorProvider;

/** Offers the devices that can compile OpenCL C 1.2, numbered in the loader's order. */
public final class OpenClProvider implements ProcessorProvider {
    /** Mesa rejects JOCL's constant, which has the high bits set too. */
    private static final long ALL_TYPES = 0xFFFFFFFFL;

    @Override
    public List<Processor> processors() {
        return List.copyOf(devices());
    }

    /** None without a loader or a platform. */
    public static List<OpenClProcessor> devices() {
        List<OpenClProcessor> found = new ArrayList<>();
        for (cl_platform_id platform : platforms()) {
            for (cl_device_id id : ids(platform)) {
                Hardware hardware = new Hardware(platform, id);
                if (hardware.usable()) found.add(new OpenClProcessor("opencl:" + found.size(), hardware));
            }
        }
        return found;
    }

    private static List<cl_platform_id> platforms() {
        try {
            int[] count = new int[1];
            if (CL.clGetPlatformIDs(0, null, count) != CL.CL_SUCCESS || count[0] == 0) return List.of();
            cl_platform_id[] platforms = new cl_platform_id[count[0]];
            Status.check(CL.clGetPlatformIDs(platforms.length, platforms, null), "list its platforms");
            return List.of(platforms);
        } catch (LinkageError | CLException noDriver) {
            return List.of();
        }
    }

    private static List<cl_device_id> ids(cl_platform_id platform) {
        try {
            int[] count = new int[1];
            if (CL.clGetDeviceIDs(platform, ALL_TYPES, 0, null, count) != CL.CL_SUCCESS || count[0] == 0)
                return List.of();
            cl_device_id[] ids = new cl_device_id[count[0]];
            Status.check(CL.clGetDeviceIDs(platform, ALL_TYPES, ids.length, ids, null), "list its devices");
            return List.of(ids);
        } catch (CLException noDevice) { // thrown if the application has turned JOCL's exceptions on
            return List.of();
        }
    }
}
