// From linear light to the screen: a shoulder that keeps highlights from clipping, then gamma.
vec3 display(vec3 light) {
    const float KNEE = 0.7;
    vec3 over = max(light - KNEE, 0.0);
    return pow(min(light, KNEE) + over / (1.0 + over / (1.0 - KNEE)), vec3(1.0 / 2.2));
}
