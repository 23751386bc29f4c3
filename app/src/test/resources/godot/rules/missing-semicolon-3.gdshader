// Godot 3
shader_type canvas_item;
void fragment() { if (UV.x > 0.5) { COLOR = vec4(1.0); } else { COLOR = vec4(UV, 0.0, 1.0) } }
