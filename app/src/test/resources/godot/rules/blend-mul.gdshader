// Godot 3 and 4
shader_type canvas_item;
render_mode blend_mul;
