// Godot 3
shader_type canvas_item;
void fragment() { COLOR.rg *= UV; }
