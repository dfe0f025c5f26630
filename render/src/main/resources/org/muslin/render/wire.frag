out vec4 colour;

void main() {
    colour = vec4(0.05, 0.05, 0.08, 0.45);
}
