package org.muslin.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL33C.glGetError;

import com.sun.management.ThreadMXBean;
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

    private static Context open() {
        try {
            return EglContext.open();
        } catch (NoGraphicsException e) {
            Needs.device(false, "OpenGL: " + e.getMessage());
            throw e;
        }
    }
}
