// Godot 3
shader_type canvas_item;
void fragment() { if (UV.x > 0.6) { discard; } }
