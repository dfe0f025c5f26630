package org.muslin.render;

import static org.lwjgl.opengl.GL33C.*;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.lwjgl.system.Platform;
import org.muslin.Simulation;
import org.muslin.export.Frame;
import org.muslin.input.InputException;

/**
 * Draws frames off screen. On Linux it needs no display. Any thread may draw, one at a time, and it must have no OpenGL
 * context of its own. The thread that opened it closes it.
 */
public final class Pictures implements AutoCloseable {
    private final Context context;
    private final Renderer renderer;
    private final Camera camera = new Camera();
    private final Extent filmed = new Extent();
    private final Extent seen = new Extent();
    private final int width;
    private final int height;
    private boolean filming;

    private Pictures(Context context, Quality quality, int width, int height) {
        this.context = context;
        this.renderer = new Renderer(quality);
        this.width = width;
        this.height = height;
        int most = glGetInteger(GL_MAX_RENDERBUFFER_SIZE);
        if (Math.max(width, height) > most) {
            throw new InputException("this OpenGL driver draws at most " + most + " pixels a side.");
        }
        context.release();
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
            throw new InputException("a picture can't be " + width + " x " + height + " pixels.");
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

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    /** Orbit it to choose the side from which pictures are taken. */
    public Camera camera() {
        return camera;
    }

    /** Draws a picture that frames this frame. */
    public BufferedImage still(Frame frame) {
        camera.frame(frame, (double) width / height);
        return draw(frame, new Paint());
    }

    /** The same for a simulation as it is now, with its cloths coloured by an overlay. */
    public BufferedImage still(Simulation simulation, Overlay overlay) {
        Frame frame = Frame.of(simulation);
        Paint paint = new Paint();
        paint.capture(simulation, overlay);
        camera.frame(frame, (double) width / height);
        return draw(frame, paint);
    }

    /** Makes an animation's camera leave room for a frame that is still to come. */
    public void foresee(Frame frame) {
        seen.around(frame);
        (filming ? filmed : filmed.set(seen)).include(seen);
        filming = true;
    }

    /** Draws the next picture of an animation. The camera holds still, and backs off only to keep the scene in view. */
    public BufferedImage next(Frame frame) {
        foresee(frame);
        camera.frame(filmed, (double) width / height);
        return draw(frame, new Paint());
    }

    private BufferedImage draw(Frame frame, Paint paint) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        context.take();
        try {
            renderer.load(frame);
            renderer.paint(paint);
            renderer.render(camera, width, height, true);
            glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
        } finally {
            context.release();
        }
        // OpenGL's rows run upwards.
        int[] row = new int[width];
        for (int low = 0, high = (height - 1) * width; low < high; low += width, high -= width) {
            System.arraycopy(pixels, low, row, 0, width);
            System.arraycopy(pixels, high, pixels, low, width);
            System.arraycopy(row, 0, pixels, high, width);
        }
        return image;
    }

    /** Writes a picture as a PNG file. One that can't be finished is not left behind. */
    public static void write(BufferedImage image, Path file) throws IOException {
        Files.deleteIfExists(file);
        try (OutputStream out = Files.newOutputStream(file)) {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            Files.deleteIfExists(file);
            throw e;
        }
    }

    @Override
    public void close() {
        context.close();
    }
}
