#version 330 core
// What Godot gives fragment(). The translator appends the shader's own code, and a main() that wraps it.
const float PI = 3.14159265359, TAU = 6.28318530718, E = 2.71828182846;
uniform sampler2D TEXTURE;
uniform vec2 TEXTURE_PIXEL_SIZE;
uniform float TIME;
vec2 UV;
vec4 COLOR;

in vec2 uv;
in vec4 colour;
out vec4 result;

void enter() {
    UV = uv;
    COLOR = colour * texture(TEXTURE, uv);
}

void leave() {
    result = COLOR;
}
