package org.muslin.step;

import java.util.Arrays;
import org.joml.Vector3dc;
import org.muslin.backend.Backend;
import org.muslin.backend.Column;
import org.muslin.backend.Memory;
import org.muslin.backend.Setting;
import org.muslin.backend.Total;

/** The few numbers that pass between host and device within a step. */
final class Dials {
    private final float[] settings = new float[Column.SETTINGS.width()];
    private final float[] totals = new float[Column.TOTALS.width()];
    private final Backend.Buffer<float[]> settingsBuffer;
    private final Backend.Buffer<float[]> totalsBuffer;
    private boolean changed;

    Dials(Memory memory) {
        settingsBuffer = memory.column(Column.SETTINGS);
        totalsBuffer = memory.column(Column.TOTALS);
    }

    Dials set(Setting setting, double value) {
        return set(setting.slot(), value);
    }

    /** Sets the setting and the two after it. */
    Dials set(Setting x, Vector3dc value) {
        for (int axis = 0; axis < 3; axis++) set(x.slot() + axis, value.get(axis));
        return this;
    }

    private Dials set(int slot, double value) {
        changed |= settings[slot] != (float) value;
        settings[slot] = (float) value;
        return this;
    }

    double get(Setting setting) {
        return settings[setting.slot()];
    }

    /** Makes the settings hold for the stages that follow. */
    void send() {
        if (changed) settingsBuffer.write(settings, settings.length);
        changed = false;
    }

    /** Waits for the device and reads the totals. */
    void fetch() {
        totalsBuffer.read(totals, totals.length);
    }

    /** As last fetched. */
    double get(Total total) {
        return totals[total.slot()];
    }

    /** A step's first solve takes its limits from the totals of the step before, which a new run must not see. */
    void reset() {
        Arrays.fill(totals, 0);
        totalsBuffer.clear();
    }

    void keep(Archive hints) {
        hints.numbers("settings", settings);
        hints.numbers("totals", totals);
        if (!hints.restoring()) return;
        totalsBuffer.write(totals, totals.length);
        changed = true;
    }
}
