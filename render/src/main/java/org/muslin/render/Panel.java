package org.muslin.render;

import static org.muslin.render.Tuner.format;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.muslin.Device;
import org.muslin.step.Stage;

/** The column beside a live simulation: how it is doing, and what can be changed. */
final class Panel {
    static final float WIDTH = 290;
    private static final float MARGIN = 14;
    private static final float BAR = 8;
    private static final List<String> OVERLAYS =
            Stream.of(Overlay.values()).map(overlay -> overlay.label).toList();

    private final Live live;
    private final List<String> devices;
    private Tuner tuner;
    private List<Plot> plots;
    private float scrolled;

    Panel(Live live) {
        this.live = live;
        devices = Device.available().stream().map(Device::id).toList();
        tuner = new Tuner(live, live.status().loaded());
        plots = plots(live.status());
    }

    private static List<Plot> plots(Status status) {
        return status.traces().stream().map(Plot::new).toList();
    }

    void scroll(double notches) {
        scrolled = Math.max(0, scrolled - (float) notches * 2 * Widgets.ROW);
    }

    @SuppressWarnings("ReferenceEquality") // a reload is another scene, however alike
    void draw(Widgets widgets, float left, float height, int frame) {
        Status status = live.status();
        if (status.loaded() != tuner.loaded) {
            tuner = new Tuner(live, status.loaded());
            plots = plots(status);
        }
        widgets.ink.box(left, 0, WIDTH, height, 0, Ink.PAPER);
        widgets.left = left + MARGIN;
        widgets.width = WIDTH - 2 * MARGIN;
        widgets.top = MARGIN / 2 - scrolled;

        speed(widgets, status);
        widgets.toggle("Real-time preview", live.preview(), () -> live.preview(!live.preview()));
        widgets.choice(devices, devices.indexOf(status.device()), picked -> live.moveTo(devices.get(picked)));
        widgets.paragraph(status.deviceName(), Ink.FAINT);
        tuner.draw(widgets);
        if (live.canSave()) {
            widgets.toggle("Save the tuned scene", false, live::save);
        }
        widgets.heading("Overlay");
        widgets.choice(OVERLAYS, live.overlay().ordinal(), picked -> live.overlay(Overlay.values()[picked]));
        if (!plots.isEmpty()) {
            widgets.heading("Sensors");
            plots.forEach(plot -> plot.draw(widgets, live.first(), live.last(), frame));
        }
        if (!status.health().healthy()) {
            widgets.heading("Problems");
            status.health().messages().forEach(message -> widgets.paragraph(message, Ink.BAD));
        }

        float whole = widgets.top + scrolled + MARGIN;
        scrolled = Math.max(0, Math.min(scrolled, whole - height));
        if (whole > height) {
            widgets.ink.box(left + WIDTH - 5, scrolled * height / whole, 3, height * height / whole, 1.5f, Ink.FAINT);
        }
    }

    private static void speed(Widgets widgets, Status status) {
        if (!status.converged()) {
            widgets.row("Unconverged: out of time", Ink.DOUBT, "");
        } else if (status.health().healthy()) {
            widgets.row("Healthy", Ink.GOOD, "");
        } else {
            widgets.row("Unhealthy: see the problems below", Ink.BAD, "");
        }
        double total = status.secondsAFrame();
        String factor = total > 0
                ? format("%.2f × real time", 1 / (total * status.scene().frameRate()))
                : "";
        widgets.row(format("%.1f ms a frame", 1000 * total), Ink.TEXT, factor);
        for (Stage stage : Stage.values()) {
            double seconds = total > 0 ? status.seconds().get(stage.ordinal()) : 0;
            float length = total > 0 ? (float) (0.5 * widgets.width * seconds / total) : 0;
            float top = widgets.top + (Widgets.ROW - BAR) / 2;
            widgets.ink.box(widgets.left + 0.28f * widgets.width, top, length, BAR, 2, 0xFF8FAEDC);
            widgets.row(stage.name().toLowerCase(Locale.ROOT), Ink.FAINT, format("%.1f", 1000 * seconds));
            widgets.top -= Widgets.ROW / 5;
        }
        widgets.top += Widgets.ROW / 2;
    }
}
