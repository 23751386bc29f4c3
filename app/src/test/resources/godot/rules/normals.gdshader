// Godot 3 and 4
shader_type canvas_item;
void fragment() { COLOR = vec4(NORMAL * 0.5 + 0.25 * UV.x, 1.0) * texture(NORMAL_TEXTURE, UV); }
