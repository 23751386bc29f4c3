// Godot 4
shader_type canvas_item;
uniform sampler2D screen : hint_screen_texture;
void fragment() { COLOR = texture(screen, SCREEN_UV * 0.7).gbra; }
