package org.muslin.render;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.opengl.GL33C.*;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.muslin.export.Frame;

/** The window's layout and its loop. It draws only when something has changed, and never waits for a simulation. */
final class Screen {
    /** The longest, in s, that an idle window goes without looking whether a notice has run out. */
    private static final double IDLE_WAIT = 0.25;

    private final long window;
    private final String title;
    private final Reel reel;
    private final Optional<Live> live;
    private final Optional<Panel> panel;
    private final Renderer renderer;
    private final Widgets widgets;
    private final Playhead playhead;
    private final Camera camera = new Camera();
    /** All that the scene has covered. The camera keeps it in view until the user takes over. */
    private final Extent covered = new Extent();

    private final int[] pixelsWide = new int[1];
    private final int[] pixelsHigh = new int[1];
    private final int[] cursorWide = new int[1];
    private final float[] scale = new float[1];

    private Shot shot = new Shot(List.of());
    private @Nullable Canvas picture;
    private int number = -1;
    private long edition = -1;
    private boolean following = true;
    private boolean wireframe;
    private boolean panelShown = true;
    private boolean noticeShown;
    private boolean stale;
    /** Whether nothing is moving, so that there is time for a better picture. */
    private boolean still;

    private String caption = "";

    Screen(long window, String title, Reel reel, Renderer renderer, Ink ink) {
        this.window = window;
        this.title = title;
        this.reel = reel;
        this.renderer = renderer;
        live = reel instanceof Live simulation ? Optional.of(simulation) : Optional.empty();
        panel = live.map(Panel::new);
        widgets = new Widgets(ink);
        playhead = new Playhead(reel);
    }

    /** Until the user closes the window, or the simulation fails. */
    void run(Runnable onOpen) {
        Controls controls = new Controls(window, this, playhead, widgets, live);
        glfwSetFramebufferSizeCallback(window, (w, width, height) -> picture = null);
        glfwSetWindowRefreshCallback(window, w -> redraw());
        // Drivers finish compiling shaders on their first use, which would swallow the animation's start.
        fetch();
        draw(controls);
        glfwShowWindow(window);
        onOpen.run();
        double before = glfwGetTime();
        while (!glfwWindowShouldClose(window) && !live.map(Live::failed).orElse(false)) {
            double now = glfwGetTime();
            playhead.tick(now - before);
            before = now;
            fetch();
            if (still != (playhead.paused() && !controls.dragging())) {
                still = !still;
                picture = null;
            }
            if (stale || picture == null || noticeShown != showsNotice()) {
                draw(controls);
            }
            if (stale) {
                glfwPollEvents();
            } else {
                boolean paused = playhead.paused();
                glfwWaitEventsTimeout(playhead.replaying() ? 0.25 / reel.frameRate() : IDLE_WAIT);
                before = paused ? glfwGetTime() : before;
            }
        }
        glfwHideWindow(window);
    }

    private void fetch() {
        long latest = reel.edition();
        int wanted = playhead.frame();
        if (wanted == number && latest == edition) {
            return;
        }
        Shot read = reel.read(wanted, shot);
        renderer.load(read.frame());
        renderer.paint(read.paint());
        if (!read.equals(shot) || (wanted < number && playhead.simulating())) {
            covered.set(renderer.extent);
        }
        covered.include(renderer.extent);
        shot = read;
        number = wanted;
        edition = latest;
        picture = null;
    }

    private void draw(Controls controls) {
        stale = false;
        glfwGetFramebufferSize(window, pixelsWide, pixelsHigh);
        glfwGetWindowSize(window, cursorWide, null);
        glfwGetWindowContentScale(window, scale, null);
        if (pixelsWide[0] == 0 || pixelsHigh[0] == 0) {
            return; // minimised
        }
        int width = Math.max(1, Math.round(pictureWidth() * scale[0]));
        int height = Math.max(1, Math.round(pictureHeight() * scale[0]));
        if (picture == null) {
            if (following) {
                camera.frame(covered, (double) width / height);
            }
            picture = renderer.render(camera, width, height, still);
        }
        picture.copyTo(0, pixelsHigh[0] - height);
        glViewport(0, 0, pixelsWide[0], pixelsHigh[0]);

        Ink ink = widgets.ink;
        ink.begin(pixelsWide[0] / scale[0], pixelsHigh[0] / scale[0], scale[0]);
        controls.draw(ink);
        Hud.legend(ink, shot.paint(), pictureHeight());
        noticeShown = showsNotice();
        live.flatMap(Live::notice).ifPresent(notice -> Hud.notice(ink, notice, pictureWidth()));
        Hud.transport(widgets, reel, playhead, frame(), pictureWidth(), pictureHeight());
        panel.filter(p -> panelShown).ifPresent(p -> p.draw(widgets, pictureWidth(), pixelsHigh[0] / scale[0], number));
        ink.end();
        glfwSwapBuffers(window);
        stale |= widgets.settle() || playhead.frame() != number;
        caption();
    }

    private boolean showsNotice() {
        return live.flatMap(Live::notice).isPresent();
    }

    private void caption() {
        String wanted = Tuner.format("%s: %.2f s%s", title, frame().time(), playhead.paused() ? ", paused" : "");
        if (!wanted.equals(caption)) {
            caption = wanted;
            glfwSetWindowTitle(window, caption);
        }
    }

    private float pictureWidth() {
        return Math.max(1, pixelsWide[0] / scale[0] - (panelShown && panel.isPresent() ? Panel.WIDTH : 0));
    }

    private float pictureHeight() {
        return Math.max(1, pixelsHigh[0] / scale[0] - Hud.TRANSPORT_HEIGHT);
    }

    /** From the cursor's units, which are pixels on some systems and points on others. */
    float points(double cursor) {
        return (float) (cursor * pixelsWide[0] / Math.max(1, cursorWide[0]) / scale[0]);
    }

    boolean inPicture(float x, float y) {
        return x < pictureWidth() && y < pictureHeight();
    }

    /** These four turn points into places in the camera's picture, and back. */
    double right(float x) {
        return (x - pictureWidth() / 2) / pictureHeight();
    }

    double down(float y) {
        return y / pictureHeight() - 0.5;
    }

    float x(double right) {
        return (float) right * pictureHeight() + pictureWidth() / 2;
    }

    float y(double down) {
        return (float) (down + 0.5) * pictureHeight();
    }

    Frame frame() {
        return shot.frame();
    }

    /** The camera, which from now on stays where the user puts it. */
    Camera steer() {
        following = false;
        picture = null;
        return camera;
    }

    void frameScene() {
        covered.set(renderer.extent);
        following = true;
        picture = null;
    }

    void toggleWireframe() {
        wireframe = !wireframe;
        renderer.wireframe(wireframe);
        picture = null;
    }

    void togglePanel() {
        panelShown = !panelShown;
        picture = null;
    }

    void scrollPanel(double notches) {
        panel.ifPresent(p -> p.scroll(notches));
        redraw();
    }

    void redraw() {
        stale = true;
    }
}
