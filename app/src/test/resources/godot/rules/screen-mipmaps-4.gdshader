// Godot 4
shader_type canvas_item;
uniform sampler2D screen : hint_screen_texture, filter_linear_mipmap;
void fragment() { COLOR = textureLod(screen, SCREEN_UV, UV.x * 7.0); }
