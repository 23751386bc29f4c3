// Godot 4
shader_type canvas_item;
uniform sampler2D screen : hint_screen_texture, repeat_enable, filter_nearest;
void fragment() { COLOR = texture(screen, SCREEN_UV + vec2(0.13, 0.07)).gbra; }
