package org.muslin.render;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.muslin.Field;

/** What the cloths' colours show in place of their own. */
public enum Overlay {
    NONE("None", null, "", 1, 0),
    STRAIN("Strain", Field.STRAIN, "%", 100, 1e-4),
    CONTACT_FORCE("Contact force", Field.CONTACT_FORCE, "mN a vertex", 1e3, 1e-6),
    SOLVER_ERROR("Solver error", Field.SOLVER_ERROR, "mm", 1e3, 1e-6),
    COLOURS("VBD colours", Field.COLOUR, "", 1, 1);

    /** From a blue that is light enough to let folds show, through yellow, to a deep red. */
    private static final int[] RAMP = {0x6F94C4, 0x62B89C, 0xE8D048, 0xE07830, 0x9C1838};

    private static final int[] CLASSES = {0xE04838, 0x38A858, 0x3870D8, 0xF0C020, 0xA850C8, 0x28C0C8, 0xF080B0, 0x885830
    };
    private static final int NOTHING = 0x909090;

    final String label;
    final String unit;
    /** Units shown for each SI unit. */
    final double factor;

    private final @Nullable Field field;
    /** The least top of the scale, so that rounding noise doesn't fill it. */
    private final double floor;

    Overlay(String label, @Nullable Field field, String unit, double factor, double floor) {
        this.label = label;
        this.field = field;
        this.unit = unit;
        this.factor = factor;
        this.floor = floor;
    }

    Optional<Field> field() {
        return Optional.ofNullable(field);
    }

    /** The top of a scale for values up to a peak: 1, 2 or 5 times a power of ten, or the number of classes. */
    double top(double peak) {
        if (this == COLOURS) {
            return peak + 1;
        }
        double least = Math.max(floor, peak);
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
    }

    /** In sRGB, as 0xRRGGBB. */
    int colour(double value, double top) {
        if (Double.isNaN(value)) {
            return NOTHING;
        }
        if (this == COLOURS) {
            return CLASSES[(int) value % CLASSES.length];
        }
        double place = Math.max(0, Math.min(1, value / top)) * (RAMP.length - 1);
        int below = Math.min((int) place, RAMP.length - 2);
        int rgb = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int from = RAMP[below] >> shift & 0xFF;
            int to = RAMP[below + 1] >> shift & 0xFF;
            rgb |= (int) Math.round(from + (place - below) * (to - from)) << shift;
        }
        return rgb;
    }
}
