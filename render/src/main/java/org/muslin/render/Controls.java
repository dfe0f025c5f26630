package org.muslin.render;

import static org.lwjgl.glfw.GLFW.*;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a window's mouse and keys into actions. Places are in points from its top left corner. */
final class Controls {
    private static final List<String> LIVE_KEYS = List.of(
            "Drag object: pull it", "O: next overlay", "P: real-time preview", "S: save the tuned scene", "Tab: panel");
    private static final List<String> KEYS = List.of(
            "Drag: orbit",
            "Right drag: pan",
            "Scroll: zoom",
            "F: frame the scene",
            "Space: play, pause",
            "Arrows: step, step back",
            "R: reset",
            "W: wireframe");
    private static final List<String> LAST_KEYS = List.of("H: hide this list", "Esc: close");

    private static final double ZOOM_PER_NOTCH = 1.15;

    private enum Drag {
        NONE,
        ORBIT,
        PAN
    }

    private final Screen screen;
    private final Playhead playhead;
    private final Widgets widgets;
    private final Optional<Live> live;
    private final List<String> keys;
    private Drag drag = Drag.NONE;
    private Optional<Tug> tug = Optional.empty();
    private boolean listed = true;
    private float x;
    private float y;

    Controls(long window, Screen screen, Playhead playhead, Widgets widgets, Optional<Live> live) {
        this.screen = screen;
        this.playhead = playhead;
        this.widgets = widgets;
        this.live = live;
        keys = Stream.of(KEYS, live.isPresent() ? LIVE_KEYS : List.<String>of(), LAST_KEYS)
                .flatMap(List::stream)
                .toList();
        glfwSetKeyCallback(window, (w, key, scancode, action, modifiers) -> {
            if (action == GLFW_PRESS || (action == GLFW_REPEAT && (key == GLFW_KEY_LEFT || key == GLFW_KEY_RIGHT))) {
                press(w, key, glfwGetKeyName(key, scancode));
                screen.redraw();
            }
        });
        glfwSetCursorPosCallback(window, (w, toX, toY) -> move(screen.points(toX), screen.points(toY)));
        glfwSetMouseButtonCallback(window, (w, button, action, modifiers) -> {
            release();
            if (action == GLFW_PRESS) {
                click(button, modifiers);
            }
            screen.redraw();
        });
        glfwSetScrollCallback(window, (w, sideways, notches) -> {
            if (screen.inPicture(x, y)) {
                screen.steer().zoom(Math.pow(ZOOM_PER_NOTCH, notches));
            } else {
                screen.scrollPanel(notches);
            }
        });
    }

    /** Letters go by what is printed on the key, whatever the keyboard's layout. */
    private void press(long window, int key, @Nullable String name) {
        boolean letter = name != null && name.matches("[a-z]");
        switch (name != null && letter ? GLFW_KEY_A + name.charAt(0) - 'a' : key) {
            case GLFW_KEY_SPACE -> playhead.togglePause();
            case GLFW_KEY_RIGHT -> playhead.step(1);
            case GLFW_KEY_LEFT -> playhead.step(-1);
            case GLFW_KEY_R -> playhead.reset();
            case GLFW_KEY_F -> screen.frameScene();
            case GLFW_KEY_W -> screen.toggleWireframe();
            case GLFW_KEY_TAB -> screen.togglePanel();
            case GLFW_KEY_H -> listed = !listed;
            case GLFW_KEY_O ->
                live.ifPresent(l -> l.overlay(Overlay.values()[(l.overlay().ordinal() + 1) % Overlay.values().length]));
            case GLFW_KEY_P -> live.ifPresent(l -> l.preview(!l.preview()));
            case GLFW_KEY_S -> live.ifPresent(Live::save);
            case GLFW_KEY_ESCAPE, GLFW_KEY_Q -> glfwSetWindowShouldClose(window, true);
            default -> {}
        }
    }

    private void click(int button, int modifiers) {
        if (!screen.inPicture(x, y)) {
            widgets.press();
        } else if (button != GLFW_MOUSE_BUTTON_LEFT || (modifiers & GLFW_MOD_SHIFT) != 0) {
            drag = Drag.PAN;
        } else {
            boolean pulls = playhead.simulating() && (modifiers & GLFW_MOD_CONTROL) == 0;
            tug = live.filter(l -> pulls)
                    .flatMap(l -> Tug.at(l, screen.steer(), screen.frame(), screen.right(x), screen.down(y)));
            drag = tug.isPresent() ? Drag.NONE : Drag.ORBIT;
        }
    }

    private void release() {
        widgets.release();
        tug.ifPresent(Tug::release);
        tug = Optional.empty();
        drag = Drag.NONE;
    }

    private void move(float toX, float toY) {
        double right = screen.right(toX) - screen.right(x);
        double down = screen.down(toY) - screen.down(y);
        x = toX;
        y = toY;
        widgets.move(x, y);
        tug.ifPresent(held -> held.pull(screen.right(x), screen.down(y)));
        switch (drag) {
            case ORBIT -> screen.steer().orbit(right, down);
            case PAN -> screen.steer().pan(right, down);
            case NONE -> {}
        }
        if (tug.isPresent() || !widgets.released()) {
            screen.redraw();
        }
    }

    boolean dragging() {
        return drag != Drag.NONE || !widgets.released();
    }

    /** Draws the list of keys, and a thread from the mouse to the cloth that it holds. */
    void draw(Ink ink) {
        if (listed) {
            Hud.keys(ink, keys);
        }
        if (tug.isPresent()) {
            tug.get().seenIn(screen.frame()).ifPresent(seen -> {
                ink.startLine(screen.x(seen.x()), screen.y(seen.y()));
                ink.lineTo(x, y);
                ink.endLine(Ink.TEXT);
            });
            ink.dot(x, y, 4, Ink.TEXT);
        }
    }
}
