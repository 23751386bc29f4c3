// Godot 3: --modulate #80ff40c0
shader_type canvas_item;
void fragment() { COLOR = vec4(UV, 1.0, 1.0); }
