// Godot 4
shader_type canvas_item;
void fragment() { COLOR.g *= UV.y; }
