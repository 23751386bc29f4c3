#version 330 core
uniform sampler2D picture;
uniform vec3 taps[13]; // an offset in UV, and a weight
uniform int count;
in vec2 uv;
out vec4 result;

void main() {
    result = vec4(0.0);
    for (int i = 0; i < count; i++) {
        result += textureLod(picture, uv + taps[i].xy, 0.0) * taps[i].z;
    }
}
