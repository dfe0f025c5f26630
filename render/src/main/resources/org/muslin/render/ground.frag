uniform mat4 stageFromGround;
uniform float cellsToHorizon;
uniform vec3 middleCell;
uniform float clearance; // from the ground up to the lowest object

in vec2 onGround;
in vec3 position;
out vec4 colour;

const vec3 ALBEDO = vec3(0.66, 0.66, 0.655);

// How much of this pixel the lines at whole numbers cover. They fade before they get dense enough to shimmer.
float lines(vec2 at) {
    vec2 perPixel = fwidth(at);
    vec2 cover = 1.0 - min(abs(fract(at - 0.5) - 0.5) / perPixel, 1.0);
    cover *= 1.0 - smoothstep(0.04, 0.25, perPixel);
    return max(cover.x, cover.y);
}

void main() {
    vec2 cell = middleCell.xy + cellsToHorizon * onGround;
    float ink = max(0.13 * lines(cell), 0.3 * lines(cell / 10.0));
    vec3 normal = normalize(stageFromGround[2].xyz);
    float facingSun = dot(normal, sunDirection);
    float sun = facingSun > 0.0 ? facingSun * sunVisible(position, normal) : 0.0;
    // Far from the objects, each light of the sky would show as a faint shadow of its own.
    float away = length(position);
    float blur = 0.015 + min(0.6 * clearance, 0.2) + 0.1 * smoothstep(0.7, 2.0, away);
    float open = mix(skyVisible(position, normal, blur), 1.0, smoothstep(1.0, 2.5, away));
    vec3 light = 0.8 * SUN_COLOUR * sun + 1.15 * SKY_COLOUR * mix(0.15, 1.0, open);
    colour = vec4(display(ALBEDO * (1.0 - ink) * light), 1.0 - smoothstep(0.15, 1.0, length(onGround)));
}
