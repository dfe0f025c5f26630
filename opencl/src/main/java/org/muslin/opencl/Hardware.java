package org.muslin.opencl;

import java.nio.charset.StandardCharsets;
import org.jocl.CL;
import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.jocl.cl_device_id;
import org.jocl.cl_platform_id;

/** What a device says of itself. */
record Hardware(cl_platform_id platform, cl_device_id id) {
    /** One of OpenCL's {@code clGet...Info} functions, bound to its object and property. */
    interface Query {
        int ask(long size, Pointer value, long[] sizeNeeded);
    }

    /** Empty if the driver won't say. */
    static String text(Query query) {
        long[] size = new long[1];
        if (query.ask(0, new Pointer(), size) != CL.CL_SUCCESS || size[0] == 0) return "";
        byte[] bytes = new byte[(int) size[0]];
        query.ask(bytes.length, Pointer.to(bytes), size);
        return new String(bytes, StandardCharsets.UTF_8).trim();
    }

    private String text(int property) {
        return text((size, value, needed) -> CL.clGetDeviceInfo(id, property, size, value, needed));
    }

    /** Zero if the driver won't say. A narrower number fills the low end, as every supported host is little-endian. */
    private long number(int property, int bytes) {
        long[] value = new long[1];
        CL.clGetDeviceInfo(id, property, bytes, Pointer.to(value), null);
        return value[0];
    }

    String name() {
        String driver =
                text((size, value, needed) -> CL.clGetPlatformInfo(platform, CL.CL_PLATFORM_NAME, size, value, needed));
        return text(CL.CL_DEVICE_NAME) + " (" + driver + ")";
    }

    boolean usable() {
        return number(CL.CL_DEVICE_AVAILABLE, Sizeof.cl_int) != 0
                && number(CL.CL_DEVICE_COMPILER_AVAILABLE, Sizeof.cl_int) != 0
                && !text(CL.CL_DEVICE_VERSION).matches("OpenCL 1\\.[01]\\b.*");
    }

    boolean gpu() {
        // Oclgrind claims to be of every type.
        return (number(CL.CL_DEVICE_TYPE, Sizeof.cl_long) & (CL.CL_DEVICE_TYPE_GPU | CL.CL_DEVICE_TYPE_CPU))
                == CL.CL_DEVICE_TYPE_GPU;
    }

    /** The floats in a vector of a device that is a CPU and nothing else; otherwise zero. */
    int cpuLanes() {
        boolean cpu = (number(CL.CL_DEVICE_TYPE, Sizeof.cl_long) & (CL.CL_DEVICE_TYPE_GPU | CL.CL_DEVICE_TYPE_CPU))
                == CL.CL_DEVICE_TYPE_CPU;
        return cpu ? (int) number(CL.CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT, Sizeof.cl_int) : 0;
    }

    boolean offersExactDivision() {
        return (number(CL.CL_DEVICE_SINGLE_FP_CONFIG, Sizeof.cl_long) & CL.CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT) != 0;
    }

    /** In bytes. */
    long memory() {
        return number(CL.CL_DEVICE_GLOBAL_MEM_SIZE, Sizeof.cl_long);
    }

    /** In bytes. */
    long largestBuffer() {
        return number(CL.CL_DEVICE_MAX_MEM_ALLOC_SIZE, Sizeof.cl_long);
    }

    /** The most work-items along a group's first dimension. */
    long widestGroup() {
        long[] sizes = new long[(int) number(CL.CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS, Sizeof.cl_int)];
        int status = CL.clGetDeviceInfo(
                id, CL.CL_DEVICE_MAX_WORK_ITEM_SIZES, (long) Sizeof.size_t * sizes.length, Pointer.to(sizes), null);
        Status.check(status, "give the limits of a work-group");
        return sizes[0];
    }
}
