// Godot 4
shader_type canvas_item;
void fragment() { vec2 at = screen_uv_to_sdf(SCREEN_UV); COLOR = vec4(sdf_to_screen_uv(at), texture_sdf(at) / 100.0, 1.0); }
