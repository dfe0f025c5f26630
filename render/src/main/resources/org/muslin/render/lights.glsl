// How much of the sun and of the sky a point sees. Lengths are in stage units: the scene fits the unit ball.

uniform sampler2DArrayShadow sunShadow;
uniform sampler2DArray sunDepth;
uniform vec3 sunDirection;
uniform mat4 sunMatrix;
uniform float sunTexel;

const vec3 SUN_COLOUR = vec3(0.80, 0.76, 0.69);
const vec3 SKY_COLOUR = vec3(0.52, 0.55, 0.60);
const float SUN_SPREAD = 0.05;     // the tangent of the sun's angular radius
const float MIN_PENUMBRA = 0.0015; // as shares of the map's width
const float MAX_PENUMBRA = 0.02;
const float GOLDEN_ANGLE = 2.39996323;

// A unit vector that differs between neighbouring pixels (Jimenez's interleaved gradient noise).
vec2 pixelTurn() {
    float angle = 6.2831853 * fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
    return vec2(cos(angle), sin(angle));
}

// Point i of a spiral that covers the unit disc evenly.
vec2 spiral(int i, int count, vec2 turn) {
    float angle = float(i) * GOLDEN_ANGLE;
    vec2 point = sqrt((float(i) + 0.5) / float(count)) * vec2(cos(angle), sin(angle));
    return mat2(turn.x, turn.y, -turn.y, turn.x) * point;
}

vec3 inMap(mat4 matrix, vec3 point) {
    return 0.5 * (matrix * vec4(point, 1.0)).xyz + 0.5;
}

bool outside(vec3 mapped) {
    return any(greaterThan(abs(mapped.xy - 0.5), vec2(0.5)));
}

// Percentage-closer soft shadows (Fernando 2005): the farther the caster, the wider the penumbra.
float sunVisible(vec3 point, vec3 normal) {
    vec3 mapped = inMap(sunMatrix, point + 2.5 * sunTexel * normal);
    if (outside(mapped)) {
        return 1.0;
    }
    // Taps follow the surface's slope, so that it does not shade itself.
    vec3 tilt = mat3(sunMatrix) * normal;
    vec2 slope = tilt.xy / max(-tilt.z, 0.15 * length(tilt));

#if SUN_TAPS > 4
    vec2 turn = pixelTurn();
    float nearness = 0.0;
    float casters = 0.0;
    for (int i = 0; i < SUN_TAPS / 2; i++) {
        vec2 offset = spiral(i, SUN_TAPS / 2, turn);
        offset *= MAX_PENUMBRA * length(offset); // denser in the middle, where a thin caster matters most
        float depth = textureLod(sunDepth, vec3(mapped.xy + offset, 0.0), 0.0).r;
        float gap = mapped.z + dot(slope, offset) - depth;
        float casts = float(depth < 1.0 && gap > 0.0);
        // A harmonic mean: the nearest casters decide, so the result varies little from pixel to pixel.
        nearness += casts / max(gap, MIN_PENUMBRA / SUN_SPREAD);
        casters += casts;
    }
    if (casters == 0.0) {
        return 1.0;
    }
    float penumbra = min(SUN_SPREAD * casters / nearness, MAX_PENUMBRA);
#else
    vec2 turn = vec2(1.0, 0.0);
    float penumbra = MIN_PENUMBRA;
#endif

    float lit = 0.0;
    for (int i = 0; i < SUN_TAPS; i++) {
        vec2 offset = penumbra * spiral(i, SUN_TAPS, turn);
        float depth = mapped.z + dot(slope, offset) - 0.5 * length(offset);
        lit += texture(sunShadow, vec4(mapped.xy + offset, 0.0, min(depth, 1.0)));
    }
    return lit / float(SUN_TAPS);
}

#if SKY_LIGHTS > 0
uniform sampler2DArrayShadow skyShadow;
uniform vec3 skyDirection[SKY_LIGHTS];
uniform mat4 skyMatrix[SKY_LIGHTS];
uniform float skyTexel;

// The share of the sky above the surface that nothing hides. Jitter along the surface blurs the shadows.
float skyVisible(vec3 point, vec3 normal, float jitter) {
    vec3 raised = point + 1.5 * skyTexel * normal;
    vec3 tangent = normalize(cross(normal, abs(normal.z) < 0.9 ? vec3(0, 0, 1) : vec3(1, 0, 0)));
    mat2x3 along = mat2x3(tangent, cross(normal, tangent));
    vec2 turn = jitter * pixelTurn();
    float open = 0.05; // a surface that faces down sees no sky, and is then taken as half hidden
    float total = 0.1;
    for (int i = 0; i < SKY_LIGHTS; i++) {
        float weight = max(dot(normal, skyDirection[i]), 0.0);
        vec3 mapped = inMap(skyMatrix[i], raised + along * spiral(i * 7 % SKY_LIGHTS, SKY_LIGHTS, turn));
        float lit = texture(skyShadow, vec4(mapped.xy, float(i), min(mapped.z, 1.0)));
        open += weight * (outside(mapped) ? 1.0 : lit);
        total += weight;
    }
    return open / total;
}
#else
float skyVisible(vec3 point, vec3 normal, float jitter) {
    return 0.9;
}
#endif
