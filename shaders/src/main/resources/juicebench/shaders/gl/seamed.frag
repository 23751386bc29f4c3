#version 330 core
uniform sampler2D picture;
uniform vec2 pictureSize;
uniform vec4 part;
uniform float zoom;
in vec2 uv;
out vec4 result;

void main() {
    vec2 pixel = part.xy + uv * part.zw;
    vec2 seam = floor(pixel + 0.5);
    result = texture(picture, (seam + clamp((pixel - seam) * zoom, -0.5, 0.5)) / pictureSize);
}
