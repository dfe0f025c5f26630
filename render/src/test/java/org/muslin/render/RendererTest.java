package org.muslin.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.*;

import com.sun.management.ThreadMXBean;
import java.awt.Color;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.muslin.export.Figure;
import org.muslin.export.Frame;
import org.muslin.mesh.Mesh;
import org.muslin.testing.Needs;

class RendererTest {
    @Test
    @EnabledOnOs(OS.LINUX)
    void drawingAMillionMovingTrianglesAllocatesNothing() {
        Mesh mesh = Mesh.grid(1, 1, 709, 709);
        assertThat(mesh.triangleCount()).isGreaterThan(1_000_000);
        Frame frame = Props.scene(
                new Props.Prop(Figure.Kind.CLOTH, mesh, p -> p.add(0, 0, 1)),
                Props.ball(0.2, 0, 0, 0.5),
                Props.ground());
        double[] start = frame.positions(0);
        System.arraycopy(start, 0, frame.move(0), 0, start.length);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Camera camera = new Camera();
        long[] allocated = new long[3];
        try (Context context = open();
                Renderer renderer = new Renderer(Quality.DRAFT)) {
            context.take();
            for (int i = 0; i < allocated.length; i++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                frame.move(0)[2] += 0.01;
                renderer.load(frame);
                camera.frame(renderer.extent, 1);
                renderer.render(camera, 32, 32, false);
                allocated[i] = threads.getCurrentThreadAllocatedBytes() - before;
            }
            assertThat(glGetError()).isEqualTo(GL_NO_ERROR);
        }
        assertThat(allocated).endsWith(0, 0);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void itDrawsIntoTheCallersFramebuffer() {
        Frame frame = Props.scene(Props.sheet(1, 0, 0, 0));
        Camera camera = new Camera();
        camera.frame(frame, 1);
        int[] middle = new int[1];
        try (Context context = open();
                Renderer renderer = new Renderer()) {
            context.take();
            new Canvas(0).bind(32, 32);
            renderer.load(frame);
            renderer.draw(camera, 32, 32);
            glReadPixels(16, 16, 1, 1, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, middle);
        }
        assertThat(new Color(middle[0])).matches(Props::isRed);
    }

    private static Context open() {
        try {
            return EglContext.open();
        } catch (NoGraphicsException e) {
            Needs.device(false, "OpenGL: " + e.getMessage());
            throw e;
        }
    }
}
