// Godot 4
shader_type canvas_item;
const float STEPS[3] = {0.2, 0.5, 0.9};
uniform float unset[4];
float[2] pair(float first) { return float[2](first, 1.0 - first); }
float sum(float parts[2]) { return parts[0] + parts[1] * 0.5; }
void fragment() {
	vec2[2] corners = vec2[](vec2(0.1), vec2(0.8, 0.3));
	int at = int(UV.x * float(STEPS.length()));
	COLOR = vec4(STEPS[at] + unset[at], corners[int(UV.y * 2.0)].x, sum(pair(UV.y)), 1.0);
}
