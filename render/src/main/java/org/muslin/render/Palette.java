package org.muslin.render;

import org.joml.Vector3d;

/** The objects' colours: dyes for cloths, and pale stone for bodies so that the cloth stands out. */
final class Palette {
    // Madder, indigo, weld, verdigris, logwood, saffron, woad and rose, in sRGB.
    private static final int[] CLOTHS = {0xC8503C, 0x3F6FB5, 0xE0B040, 0x3C9A86, 0x8560A8, 0xE08438, 0x62AFD0, 0xD8809E
    };
    private static final int[] BODIES = {0xB4BCC6, 0xC9BFAE, 0xA9BAAE, 0xBDB0BE};
    private static final double GAMMA = 2.2;

    private Palette() {}

    /** The linear reflectance of a scene's {@code index}th object of that kind. */
    static Vector3d albedo(Surface.Kind kind, int index) {
        int[] colours = kind == Surface.Kind.CLOTH ? CLOTHS : BODIES;
        int rgb = colours[index % colours.length];
        return new Vector3d(linear(rgb >> 16), linear(rgb >> 8), linear(rgb));
    }

    private static double linear(int channel) {
        return Math.pow((channel & 0xFF) / 255.0, GAMMA);
    }
}
