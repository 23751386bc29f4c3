#version 330 core
uniform sampler2D picture;
in vec2 uv;
in vec4 tint;
out vec4 result;

void main() {
    result = texture(picture, uv) * tint;
}
