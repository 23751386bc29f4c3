#version 330 core
uniform sampler2D picture;
uniform bool isStraight;
in vec2 uv;
in vec4 tint;
in vec4 wash;
out vec4 result;

void main() {
    vec4 texel = texture(picture, uv);
    texel.rgb *= isStraight ? texel.a : 1.0;
    result = vec4(mix(texel.rgb, wash.rgb * texel.a, wash.a), texel.a) * tint;
}
