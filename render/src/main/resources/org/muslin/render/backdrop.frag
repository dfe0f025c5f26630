in float height;
out vec4 colour;

void main() {
    colour = vec4(mix(vec3(0.93, 0.925, 0.915), vec3(0.83, 0.855, 0.89), height), 1.0);
}
