#version 330 core
layout(location = 0) in vec4 pivot;  // where it is on the target, the turn about it, and the brightness
layout(location = 1) in vec4 corner; // its offset from the pivot, and its UV
layout(location = 2) in vec4 cornerTint;
layout(location = 3) in vec4 cornerWash;
uniform vec2 targetSize;
out vec2 uv;
out vec4 tint;
out vec4 wash;

void main() {
    vec2 axis = pivot.z == 0.0 ? vec2(1.0, 0.0) : vec2(cos(pivot.z), sin(pivot.z));
    vec2 pixel = pivot.xy + mat2(axis, -axis.y, axis.x) * corner.xy;
    gl_Position = vec4(pixel / targetSize * 2.0 - 1.0, 0.0, 1.0);
    uv = corner.zw;
    tint = vec4(cornerTint.rgb * pivot.w, 1.0) * cornerTint.a;
    wash = cornerWash;
}
