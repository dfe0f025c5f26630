uniform mat4 clipFromStage;
uniform vec3 meshOffset;
uniform float meshScale;

layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec3 vertexNormal;
layout(location = 2) in vec2 vertexUv;
layout(location = 3) in vec3 vertexPaint;
// Centroid sampling keeps a sliver's values from being extrapolated into sparkles.
centroid out vec3 position;
centroid out vec3 smoothNormal;
centroid out vec3 paint;
out vec2 uv;
out vec3 onFace;

void main() {
    position = meshOffset + meshScale * vertexPosition;
    onFace = position;
    smoothNormal = vertexNormal;
    uv = vertexUv;
    paint = vertexPaint;
    gl_Position = clipFromStage * vec4(position, 1.0);
}
