#version 330 core
// What Godot gives vertex(). The translator appends the shader's own code, and a main() that wraps it.
const float PI = 3.14159265359, TAU = 6.28318530718, E = 2.71828182846;
uniform sampler2D TEXTURE;
uniform vec2 TEXTURE_PIXEL_SIZE;
uniform float TIME;
vec2 VERTEX, UV;
vec4 COLOR;

uniform vec4 placement; // the picture's left, top, width and height, as shares of the target
out vec2 uv;
out vec4 colour;

void enter() {
    UV = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    VERTEX = (UV - 0.5) / TEXTURE_PIXEL_SIZE;
    COLOR = vec4(1.0);
}

void leave() {
    uv = UV;
    colour = COLOR;
    vec2 onTarget = placement.xy + (VERTEX * TEXTURE_PIXEL_SIZE + 0.5) * placement.zw;
    gl_Position = vec4(onTarget * 2.0 - 1.0, 0.0, 1.0);
}
