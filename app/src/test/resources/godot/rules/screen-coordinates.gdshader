// Godot 3 and 4
shader_type canvas_item;
void fragment() { COLOR = vec4(SCREEN_UV.y, fract(FRAGCOORD.y / 8.0), SCREEN_PIXEL_SIZE.x * FRAGCOORD.x, 1.0); }
