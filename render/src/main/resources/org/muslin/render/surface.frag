uniform vec3 eye;
uniform vec3 albedo;
uniform bool cloth;
uniform bool faceted;
uniform bool painted;
uniform bool textured;
uniform sampler2D picture;

centroid in vec3 position;
centroid in vec3 smoothNormal;
centroid in vec3 paint;
in vec2 uv;
in vec3 onFace;
out vec4 colour;

void main() {
    vec3 view = normalize(eye - position);
    vec3 normal = dot(smoothNormal, smoothNormal) > 1e-12 ? normalize(smoothNormal) : view;
    vec3 dye = albedo;
    if (painted) {
        dye = 0.85 * pow(paint, vec3(2.2));
    } else if (textured) {
        vec4 texel = texture(picture, uv);
        dye = mix(albedo, texel.rgb, texel.a);
    }
    if (!gl_FrontFacing) {
        // The wrong side of a fabric is paler, which tells the layers of a fold apart.
        normal = -normal;
        dye = mix(dye, vec3(0.6), 0.07);
    }
    if (faceted) {
        normal = normalize(cross(dFdx(onFace), dFdy(onFace)));
    }

    float facingSun = dot(normal, sunDirection);
    float sun = facingSun > 0.0 ? facingSun * sunVisible(position, normal) : 0.0;
    float open = mix(0.22, 1.0, skyVisible(position, normal, 0.008));
    float facingEye = max(dot(normal, view), 0.0);

    // The lamp at the camera gives shape to whatever the sun misses.
    vec3 light = SUN_COLOUR * sun + open * (SKY_COLOUR * (0.6 + 0.25 * normal.z) + 0.26 * facingEye * facingEye);
    vec3 shade = dye * light;
    if (cloth) {
        // Fibres catch the light at grazing angles.
        shade += 0.22 * pow(1.0 - facingEye, 3.0) * sqrt(dye) * light;
    } else {
        shade += 0.12 * pow(max(dot(normal, normalize(view + sunDirection)), 0.0), 40.0) * sun * SUN_COLOUR;
    }
    colour = vec4(display(shade), 1.0);
}
