#version 330 core
uniform sampler2D frame;
uniform vec2 frameSize;
uniform float zoom;
in vec2 pixel;
out vec4 result;

void main() {
    vec2 seam = floor(pixel + 0.5);
    result = texture(frame, (seam + clamp((pixel - seam) * zoom, -0.5, 0.5)) / frameSize);
}
