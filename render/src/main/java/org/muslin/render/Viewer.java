package org.muslin.render;

import static org.lwjgl.glfw.GLFW.glfwPostEmptyEvent;

import java.util.Optional;
import org.muslin.Device;
import org.muslin.Health;
import org.muslin.Simulation;
import org.muslin.file.Recording;
import org.muslin.file.SceneDocument;
import org.muslin.input.InputException;

/**
 * A window on a simulation or a finished run. However slow a frame is to simulate, the window stays fluid.
 *
 * <pre>{@code
 * new Viewer().title("Drape").show(simulation);
 * }</pre>
 *
 * <p>Each {@code show} returns when the user closes the window, and throws {@link NoGraphicsException} without a
 * display that has OpenGL 3.3. On macOS, call it from the main thread of a JVM started with {@code
 * -XstartOnFirstThread}.
 */
public final class Viewer {
    private String title = "Muslin";
    private int width = 1280;
    private int height = 800;
    private boolean preview;
    private Runnable onOpen = () -> {};

    /** A window of 1280 x 800 points, without preview. */
    public Viewer() {}

    public Viewer title(String text) {
        title = text;
        return this;
    }

    public Viewer size(int wide, int high) {
        if (wide < 1 || high < 1) {
            throw new InputException("a window can't be " + wide + " x " + high + " pixels.");
        }
        width = wide;
        height = high;
        return this;
    }

    /** Whether it starts with a time budget that keeps to real time, at the cost of accuracy. */
    public Viewer preview(boolean on) {
        preview = on;
        return this;
    }

    /** Called once the window is there, before any frame is simulated. */
    public Viewer onOpen(Runnable action) {
        onOpen = action;
        return this;
    }

    /** Goes on with a simulation on another thread. It stays open, as the user left it, and its health is returned. */
    public Health show(Simulation simulation) {
        return show(simulation, Optional.empty(), Device.cpu());
    }

    /**
     * The same for a simulation of a scene file, which can then be saved as tuned. Whenever the file itself is saved, a
     * new simulation on the device takes over, and the last one's health is returned.
     */
    public Health show(Simulation simulation, SceneDocument file, Device device) {
        return show(simulation, Optional.of(file), device);
    }

    private Health show(Simulation simulation, Optional<SceneDocument> file, Device device) {
        try (Window window = Window.open(title, width, height);
                Live live = new Live(simulation, file, device, () -> glfwPostEmptyEvent())) {
            if (preview) {
                live.preview(true);
            }
            play(window, live);
            return live.finish();
        }
    }

    /** Plays a finished run in a loop. */
    public void show(Recording recording) {
        try (Window window = Window.open(title, width, height)) {
            play(window, new Replay(recording));
        }
    }

    private void play(Window window, Reel reel) {
        try (Renderer renderer = new Renderer(Quality.fineOr(Quality.DRAFT));
                Ink ink = new Ink()) {
            new Screen(window.handle, title, reel, renderer, ink).run(onOpen);
        }
    }
}
