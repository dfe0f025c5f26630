package org.muslin.render;

import static org.lwjgl.opengl.GL33C.*;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.Platform;

/** Draws snapshots off screen. On Linux it needs no display. It belongs to the thread that opened it, one at a time. */
public final class Pictures implements AutoCloseable {
    private final Context context;
    private final Renderer renderer;
    private final Camera camera = new Camera();
    private final int width;
    private final int height;
    private @Nullable Extent filmed;

    private Pictures(Context context, Quality quality, int width, int height) {
        this.context = context;
        this.renderer = new Renderer(quality);
        this.width = width;
        this.height = height;
    }

    /**
     * Gets ready to draw pictures of that many pixels.
     *
     * @throws NoGraphicsException where OpenGL 3.3 can't be had
     */
    public static Pictures open(int width, int height) {
        return open(width, height, Quality.FINE);
    }

    /** Like {@link #open(int, int)}, for many pictures: without a GPU they get simpler shadows. */
    public static Pictures openQuick(int width, int height) {
        return open(width, height, Quality.PLAIN);
    }

    private static Pictures open(int width, int height, Quality withoutGpu) {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("A picture can't be " + width + " x " + height + " pixels.");
        }
        // Windows and macOS have no EGL, but always a desktop on which to hide a window.
        Context context = Platform.get() == Platform.LINUX ? EglContext.open() : Window.open("Muslin", 1, 1);
        try {
            return new Pictures(context, Quality.fineOr(withoutGpu), width, height);
        } catch (RuntimeException e) {
            context.close();
            throw e;
        }
    }

    /** Draws a picture that frames this snapshot. */
    public BufferedImage still(Snapshot snapshot) {
        camera.frame(renderer.load(snapshot), snapshot.surfaces(), (double) width / height);
        return draw();
    }

    /** Draws the next picture of an animation. The camera holds still, and backs off only to keep the scene in view. */
    public BufferedImage next(Snapshot snapshot) {
        Extent extent = renderer.load(snapshot);
        filmed = filmed == null ? extent : filmed.union(extent);
        camera.frame(filmed, (double) width / height);
        return draw();
    }

    private BufferedImage draw() {
        renderer.draw(camera, width, height);
        int[] pixels = new int[width * height];
        glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        for (int row = 0; row < height; row++) {
            // OpenGL's rows run upwards.
            image.setRGB(0, height - 1 - row, width, 1, pixels, row * width, width);
        }
        return image;
    }

    /** Writes a picture as a PNG file. */
    public static void write(BufferedImage image, Path file) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            ImageIO.write(image, "png", out);
        }
    }

    @Override
    public void close() {
        context.close();
    }
}
