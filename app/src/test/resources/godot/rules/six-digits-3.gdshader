// Godot 3
shader_type canvas_item;
void fragment() { COLOR = vec4(fract(UV.x * 437.5854531 * 200.0), UV.y, 0.0, 1.0); }
