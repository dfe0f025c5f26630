uniform mat4 clipFromStage;
uniform mat4 stageFromGround;

out vec2 onGround; // 0 under the camera's target, and of length 1 at the horizon
out vec3 position;

void main() {
    onGround = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1) - 1.0;
    position = (stageFromGround * vec4(onGround, 0.0, 1.0)).xyz;
    gl_Position = clipFromStage * vec4(position, 1.0);
}
