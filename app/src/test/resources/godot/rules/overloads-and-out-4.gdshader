// Godot 4
shader_type canvas_item;
float half_of(float value) { return value * 0.5; }
vec2 half_of(vec2 value) { return value * 0.5 + sin(TIME + PI / TAU) * 0.1; }
void swap(inout vec2 pair, out float was) { was = pair.x; pair = pair.yx; }
void fragment() { vec2 uv = half_of(UV); float was; swap(uv, was); COLOR = vec4(uv, half_of(was), 1.0); }
