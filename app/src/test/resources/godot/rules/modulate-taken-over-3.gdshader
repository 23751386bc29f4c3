// Godot 3: --modulate #80ff40c0
shader_type canvas_item;
void fragment() { COLOR = vec4(UV, MODULATE.r, 1.0); }
