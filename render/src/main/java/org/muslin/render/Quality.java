package org.muslin.render;

import static org.lwjgl.opengl.GL33C.*;

import java.util.Locale;
import java.util.stream.Stream;

/** How much work a picture gets. */
enum Quality {
    FINE(8, 24, 24),
    /** For an animation drawn by the CPU. */
    PLAIN(4, 4, 0),
    /** For a window drawn by the CPU, which also has to simulate. */
    DRAFT(0, 4, 0);

    /** Samples a pixel against jagged edges, as far as the driver has them. */
    final int samples;

    /** Reads of the sun's shadow map a pixel. */
    final int sunTaps;

    /** Directions of the sky that cast shadows, which darken creases and contacts. */
    final int skyLights;

    Quality(int samples, int sunTaps, int skyLights) {
        this.samples = samples;
        this.sunTaps = sunTaps;
        this.skyLights = skyLights;
    }

    /** The finest where a GPU draws the current context, else the given one. */
    static Quality fineOr(Quality withoutGpu) {
        String renderer = String.valueOf(glGetString(GL_RENDERER)).toLowerCase(Locale.ROOT);
        return Stream.of("llvmpipe", "softpipe", "software", "basic render").anyMatch(renderer::contains)
                ? withoutGpu
                : FINE;
    }

    String defines() {
        return "#define SUN_TAPS " + sunTaps + "\n#define SKY_LIGHTS " + skyLights + "\n";
    }
}
