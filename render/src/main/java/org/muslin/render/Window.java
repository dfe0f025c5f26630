package org.muslin.render;

import static org.lwjgl.glfw.GLFW.*;

import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** A GLFW window, hidden at first, and its context. A process has one at a time. */
final class Window implements Context {
    final long handle;
    private final GLCapabilities capabilities = GL.createCapabilities();

    private Window(long handle) {
        this.handle = handle;
    }

    static Window open(String title, int width, int height) {
        try {
            if (Platform.get() == Platform.LINUX
                    && System.getenv().getOrDefault("WAYLAND_DISPLAY", "").isEmpty()) {
                // Merely trying Wayland makes its library print an error.
                glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
            }
            if (!glfwInit()) {
                throw failure("there is no display");
            }
            glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
            glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
            glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
            glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
            glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
            glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
            long handle = glfwCreateWindow(width, height, title, MemoryUtil.NULL, MemoryUtil.NULL);
            if (handle == MemoryUtil.NULL) {
                throw failure("the display has no OpenGL 3.3");
            }
            glfwMakeContextCurrent(handle);
            glfwSwapInterval(1);
            return new Window(handle);
        } catch (LinkageError | IllegalStateException e) {
            throw new NoGraphicsException("GLFW or OpenGL did not start (" + e.getMessage() + ")", e);
        }
    }

    private static NoGraphicsException failure(String what) {
        PointerBuffer description = BufferUtils.createPointerBuffer(1);
        glfwGetError(description);
        String reason = MemoryUtil.memUTF8Safe(description.get(0));
        glfwTerminate();
        return new NoGraphicsException(reason == null ? what : what + " (" + reason + ")");
    }

    @Override
    public void take() {
        glfwMakeContextCurrent(handle);
        GL.setCapabilities(capabilities);
    }

    @Override
    public void release() {
        GL.setCapabilities(null);
        glfwMakeContextCurrent(MemoryUtil.NULL);
    }

    @Override
    public void close() {
        release();
        Callbacks.glfwFreeCallbacks(handle);
        glfwDestroyWindow(handle);
        glfwTerminate();
    }
}
