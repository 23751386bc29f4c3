// Godot 3: --set smoothed=backdrop.png:linear,repeat,mipmaps --set blocky=backdrop.png
shader_type canvas_item;
uniform sampler2D smoothed;
uniform sampler2D blocky;
void fragment() { COLOR = UV.y < 0.5 ? texture(smoothed, UV * 3.3) : texture(blocky, UV * 0.23 + 0.85); }
