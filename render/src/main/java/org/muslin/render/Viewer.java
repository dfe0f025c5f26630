package org.muslin.render;

import static org.lwjgl.glfw.GLFW.*;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A window that plays an animation under an orbit camera. However slow a frame is to make, the camera stays fluid. */
public final class Viewer {
    /** The controls, in a line for users. */
    public static final String CONTROLS =
            "Drag to orbit, right-drag to pan, scroll to zoom. Space pauses, R resets, F frames, Esc closes.";

    private static final int WIDTH = 1120;
    private static final int HEIGHT = 840;
    private static final double ZOOM_PER_NOTCH = 1.15;

    /** The longest, in seconds, that an idle window goes without looking whether the animation has failed. */
    private static final double IDLE_WAIT = 0.25;

    private final long window;
    private final String title;
    private final Renderer renderer;
    private final Player player;
    private final Camera camera = new Camera();

    private @Nullable Snapshot shown;
    private Extent current;
    /** All that the scene has covered. The camera keeps it in view until the user takes over. */
    private Extent covered;

    private boolean following = true;
    private boolean stale = true;
    private String caption = "";
    private double cursorX;
    private double cursorY;

    private Viewer(long window, String title, Renderer renderer, Player player, Snapshot first) {
        this.window = window;
        this.title = title;
        this.renderer = renderer;
        this.player = player;
        current = Extent.of(first.surfaces());
        covered = current;
    }

    /**
     * Shows the animation until the user closes the window. On macOS, call it from the main thread of a JVM started
     * with {@code -XstartOnFirstThread}.
     *
     * @param onOpen called once the window is there
     * @throws NoGraphicsException without a display that has OpenGL 3.3
     */
    public static void show(String title, Animation animation, Runnable onOpen) {
        try (Window window = Window.open(title, WIDTH, HEIGHT)) {
            Renderer renderer = new Renderer(Quality.fineOr(Quality.DRAFT));
            Snapshot first = animation.snapshot();
            // Drivers finish compiling shaders on their first use, which would swallow the animation's start.
            renderer.load(first);
            renderer.draw(new Camera(), WIDTH, HEIGHT);
            try (Player player = new Player(animation, () -> glfwPostEmptyEvent())) {
                Viewer viewer = new Viewer(window.handle, title, renderer, player, first);
                viewer.listen();
                glfwShowWindow(window.handle);
                onOpen.run();
                viewer.loop();
                glfwHideWindow(window.handle);
            }
        }
    }

    private void listen() {
        glfwSetKeyCallback(window, (w, key, scancode, action, modifiers) -> {
            if (action == GLFW_PRESS) {
                press(key);
            }
        });
        glfwSetCursorPosCallback(window, (w, x, y) -> moveCursor(x, y));
        glfwSetScrollCallback(window, (w, x, y) -> {
            camera.zoom(Math.pow(ZOOM_PER_NOTCH, y));
            takeOver();
        });
        glfwSetFramebufferSizeCallback(window, (w, width, height) -> stale = true);
        glfwSetWindowRefreshCallback(window, w -> stale = true);
    }

    private void press(int key) {
        switch (key) {
            case GLFW_KEY_SPACE -> player.togglePause();
            case GLFW_KEY_R -> player.reset();
            case GLFW_KEY_F -> {
                covered = current;
                following = true;
                stale = true;
            }
            case GLFW_KEY_ESCAPE, GLFW_KEY_Q -> glfwSetWindowShouldClose(window, true);
            default -> {}
        }
    }

    private void moveCursor(double x, double y) {
        int[] height = new int[1];
        glfwGetWindowSize(window, new int[1], height);
        double right = (x - cursorX) / Math.max(1, height[0]);
        double down = (y - cursorY) / Math.max(1, height[0]);
        cursorX = x;
        cursorY = y;
        boolean left = held(GLFW_MOUSE_BUTTON_LEFT);
        boolean shift = glfwGetKey(window, GLFW_KEY_LEFT_SHIFT) == GLFW_PRESS
                || glfwGetKey(window, GLFW_KEY_RIGHT_SHIFT) == GLFW_PRESS;
        if (held(GLFW_MOUSE_BUTTON_RIGHT) || held(GLFW_MOUSE_BUTTON_MIDDLE) || (left && shift)) {
            camera.pan(right, down);
            takeOver();
        } else if (left) {
            camera.orbit(right, down);
            takeOver();
        }
    }

    private boolean held(int button) {
        return glfwGetMouseButton(window, button) == GLFW_PRESS;
    }

    private void takeOver() {
        following = false;
        stale = true;
    }

    private void loop() {
        while (!glfwWindowShouldClose(window) && !player.failed()) {
            Snapshot latest = player.latest();
            if (!latest.equals(shown)) {
                current = renderer.load(latest);
                boolean rewound = shown != null && latest.time() < shown.time();
                covered = rewound ? current : covered.union(current);
                shown = latest;
                stale = true;
            }
            if (stale) {
                draw();
            }
            caption(latest.time());
            if (player.latest().equals(shown)) {
                glfwWaitEventsTimeout(IDLE_WAIT);
            } else {
                glfwPollEvents();
            }
        }
    }

    private void draw() {
        stale = false;
        int[] width = new int[1];
        int[] height = new int[1];
        glfwGetFramebufferSize(window, width, height);
        if (width[0] == 0 || height[0] == 0) {
            return; // minimised
        }
        if (following) {
            camera.frame(covered, (double) width[0] / height[0]);
        }
        renderer.draw(camera, width[0], height[0]).present();
        glfwSwapBuffers(window);
    }

    private void caption(double time) {
        String state = player.finished() ? ", finished" : player.paused() ? ", paused" : "";
        String wanted = String.format(Locale.ROOT, "%s: %.2f s%s", title, time, state);
        if (!wanted.equals(caption)) {
            caption = wanted;
            glfwSetWindowTitle(window, caption);
        }
    }
}
