package org.muslin.render;

import static org.lwjgl.egl.EGL15.*;
import static org.lwjgl.egl.EXTDeviceEnumeration.eglQueryDevicesEXT;
import static org.lwjgl.egl.EXTPlatformBase.eglGetPlatformDisplayEXT;
import static org.lwjgl.egl.EXTPlatformDevice.EGL_PLATFORM_DEVICE_EXT;

import java.nio.IntBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;

/** A context that needs no display, on the first of EGL's devices that gives one. Drivers list GPUs first. */
final class EglContext implements Context {
    private static final int MAX_DEVICES = 32;
    private static final String CURE = "install a graphics driver, or Mesa (libegl1, libegl-mesa0, libgl1-mesa-dri)";

    private final long display;
    private final long context;
    private final GLCapabilities capabilities = GL.createCapabilities();

    private EglContext(long display, long context) {
        this.display = display;
        this.context = context;
    }

    static EglContext open() {
        try {
            PointerBuffer devices = BufferUtils.createPointerBuffer(MAX_DEVICES);
            IntBuffer count = BufferUtils.createIntBuffer(1);
            if (EGL.getCapabilities().eglQueryDevicesEXT != 0) {
                eglQueryDevicesEXT(devices, count);
            }
            for (int i = 0; i < count.get(0); i++) {
                long display = eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices.get(i), (IntBuffer) null);
                long context = currentContextOn(display);
                if (context != EGL_NO_CONTEXT) {
                    return new EglContext(display, context);
                }
            }
        } catch (LinkageError | IllegalStateException e) {
            throw new NoGraphicsException("EGL did not load; " + CURE, e);
        }
        throw new NoGraphicsException("no EGL device has OpenGL 3.3; " + CURE);
    }

    private static long currentContextOn(long display) {
        PointerBuffer config = BufferUtils.createPointerBuffer(1);
        int[] found = new int[1];
        int[] wanted = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE};
        if (display == EGL_NO_DISPLAY
                || !eglInitialize(display, new int[1], new int[1])
                || !eglBindAPI(EGL_OPENGL_API)
                || !eglChooseConfig(display, wanted, config, found)
                || found[0] == 0) {
            return EGL_NO_CONTEXT;
        }
        int[] core33 = {
            EGL_CONTEXT_MAJOR_VERSION,
            3,
            EGL_CONTEXT_MINOR_VERSION,
            3,
            EGL_CONTEXT_OPENGL_PROFILE_MASK,
            EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
            EGL_NONE
        };
        long context = eglCreateContext(display, config.get(0), EGL_NO_CONTEXT, core33);
        if (context != EGL_NO_CONTEXT && !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
            eglDestroyContext(display, context);
            return EGL_NO_CONTEXT;
        }
        return context;
    }

    @Override
    public void take() {
        eglBindAPI(EGL_OPENGL_API);
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context);
        GL.setCapabilities(capabilities);
    }

    @Override
    public void release() {
        GL.setCapabilities(null);
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    }

    /** The display stays initialised: the whole process shares it. */
    @Override
    public void close() {
        release();
        eglDestroyContext(display, context);
    }
}
