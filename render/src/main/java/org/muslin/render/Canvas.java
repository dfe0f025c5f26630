package org.muslin.render;

import static org.lwjgl.opengl.GL33C.*;

/** A framebuffer with colour and depth that follows the size of the picture. */
final class Canvas {
    private final int framebuffer = glGenFramebuffers();
    private final int colour = glGenRenderbuffers();
    private final int depth = glGenRenderbuffers();
    private final int samples;
    private int width;
    private int height;

    Canvas(int samples) {
        this.samples = Math.min(samples, glGetInteger(GL_MAX_SAMPLES));
    }

    /** Directs drawing and reading here. */
    void bind(int newWidth, int newHeight) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        if (newWidth != width || newHeight != height) {
            attach(colour, GL_COLOR_ATTACHMENT0, GL_RGBA8, newWidth, newHeight);
            attach(depth, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, newWidth, newHeight);
            if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
                throw new NoGraphicsException("OpenGL can't draw " + newWidth + " x " + newHeight + " pixels");
            }
            width = newWidth;
            height = newHeight;
        }
        glViewport(0, 0, width, height);
    }

    private void attach(int buffer, int attachment, int format, int newWidth, int newHeight) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, newWidth, newHeight);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    }

    /** Averages each pixel's samples into another canvas, and leaves that one bound. */
    void resolveInto(Canvas target) {
        target.bind(width, height);
        copyTo(target.framebuffer, 0);
    }

    /** Copies the picture to a framebuffer, of which 0 is the window, from a row up, and leaves that bound. */
    void copyTo(int target, int bottom) {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target);
        glBlitFramebuffer(0, 0, width, height, 0, bottom, width, bottom + height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        glBindFramebuffer(GL_FRAMEBUFFER, target);
    }

    void delete() {
        glDeleteFramebuffers(framebuffer);
        glDeleteRenderbuffers(new int[] {colour, depth});
    }
}
