uniform mat4 clipFromStage;

layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec3 vertexNormal;
// Centroid sampling keeps a sliver's values from being extrapolated into sparkles.
centroid out vec3 position;
centroid out vec3 smoothNormal;

void main() {
    position = vertexPosition;
    smoothNormal = vertexNormal;
    gl_Position = clipFromStage * vec4(vertexPosition, 1.0);
}
