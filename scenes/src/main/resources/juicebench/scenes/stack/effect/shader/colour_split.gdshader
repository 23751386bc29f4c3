// Pulls red and blue apart, more towards the screen's edges. Animate its amount down to 0 for a jolt. This file is CC0.
shader_type canvas_item;

uniform sampler2D screen : hint_screen_texture, filter_linear;
/** How far each moves at the edges, as a share of the screen. */
uniform float amount : hint_range(0.0, 0.05, 0.001) = 0.015;

void fragment() {
	vec2 shift = (SCREEN_UV - 0.5) * 2.0 * amount;
	COLOR = vec4(texture(screen, SCREEN_UV - shift).r, texture(screen, SCREEN_UV).g, texture(screen, SCREEN_UV + shift).b, 1.0);
}
