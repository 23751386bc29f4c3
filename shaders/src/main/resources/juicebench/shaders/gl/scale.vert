#version 330 core
uniform vec2 frameSize;
out vec2 pixel;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    pixel = corner * frameSize;
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}
