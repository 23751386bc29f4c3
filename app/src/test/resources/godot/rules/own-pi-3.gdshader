// Godot 3
shader_type canvas_item;
const float PI = 0.25;
void fragment() { COLOR = vec4(UV, PI, 1.0); }
