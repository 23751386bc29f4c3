// Godot 4: --modulate #80ff40c0
shader_type canvas_item;
void fragment() { if (UV.x > 0.5) { COLOR = vec4(UV, 1.0, 1.0); } }
