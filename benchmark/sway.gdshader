// The least that sways, so that Godot does no more work than it must.
shader_type canvas_item;

uniform sampler2D noise_a : filter_linear_mipmap, repeat_enable;
uniform sampler2D noise_b : filter_linear_mipmap, repeat_enable;

void fragment() {
	float travelled = TIME * 0.2;
	float push = texture(noise_a, UV + travelled).r + texture(noise_b, UV - vec2(0.0, travelled)).r - 1.0;
	COLOR = texture(TEXTURE, UV + 0.029 * push);
}
