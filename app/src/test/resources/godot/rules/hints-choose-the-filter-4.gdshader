// Godot 4: --set smoothed=backdrop.png:mipmaps --set blocky=backdrop.png:linear,repeat --set plain=backdrop.png
shader_type canvas_item;
uniform sampler2D smoothed : filter_linear_mipmap, repeat_enable;
uniform sampler2D blocky : filter_nearest, repeat_disable;
uniform sampler2D plain;
void fragment() { COLOR = UV.y < 0.5 ? texture(smoothed, UV * 3.3) : UV.x < 0.5 ? texture(blocky, UV * 0.23 + 0.85) : texture(plain, UV * 0.43 + 0.65); }
