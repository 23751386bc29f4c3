#version 330 core
uniform sampler2D picture;
uniform bool premultiplied;
in vec2 uv;
flat in vec4 tint;
flat in vec4 wash;
out vec4 result;

void main() {
    vec4 texel = texture(picture, uv);
    vec3 colour = premultiplied ? texel.rgb : texel.rgb * texel.a;
    result = vec4(mix(colour, wash.rgb * texel.a, wash.a), texel.a) * tint;
}
