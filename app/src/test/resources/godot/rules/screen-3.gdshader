// Godot 3
shader_type canvas_item;
void fragment() { COLOR = texture(SCREEN_TEXTURE, SCREEN_UV + vec2(0.13, 0.07)).gbra; }
