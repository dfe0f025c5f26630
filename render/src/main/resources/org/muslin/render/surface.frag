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
        // No cloth reflects everything, and at full white its folds would be lost.
        dye = mix(albedo, 0.8 * texel.rgb, texel.a);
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

    // A lamp at the camera gives shape to whatever the sun misses, and one behind the scene draws its outline.
    vec3 behind = normalize(vec3(-sunDirection.xy, 0.0) - 0.5 * view + vec3(0.0, 0.0, 0.35));
    float rim = max(dot(normal, behind), 0.0);
    vec3 fill = SKY_COLOUR * (0.5 + 0.26 * normal.z + 0.55 * rim) + 0.2 * facingEye * facingEye;
    vec3 light = 1.08 * SUN_COLOUR * sun + open * fill;
    vec3 shade = dye * light;
    if (cloth) {
        // Light that has passed between the yarns, or from fold to fold, comes out deeper in colour.
        shade += dye * dye * (0.16 * max(-facingSun, 0.0) * open + 0.12 * (1.0 - open));
        // Fibres that stand up from the weave catch the light at grazing angles, and those that lie in it give a lustre.
        vec3 fibre = mix(sqrt(dye), vec3(1.0), 0.15);
        float lustre = pow(max(dot(normal, normalize(view + sunDirection)), 0.0), 14.0);
        shade += fibre * (0.34 * pow(1.0 - facingEye, 2.5) * light + 0.07 * lustre * sun * SUN_COLOUR);
    } else {
        shade += 0.12 * pow(max(dot(normal, normalize(view + sunDirection)), 0.0), 40.0) * sun * SUN_COLOUR;
    }
    colour = vec4(display(shade), 1.0);
}
