// Darkens or colours the screen's edges. Animate its amount down to 0 for a pulse of pain. This file is CC0.
shader_type canvas_item;

uniform sampler2D screen : hint_screen_texture, filter_linear;
/** How much of the colour the corners get. */
uniform float amount : hint_range(0.0, 1.0, 0.01) = 0.6;
/** What the edges turn into. */
uniform vec3 color : source_color = vec3(0.45, 0.02, 0.12);
/** How far from the middle it starts, where a corner is at 1. */
uniform float inner : hint_range(0.0, 0.95, 0.01) = 0.4;

void fragment() {
	float edge = smoothstep(inner, 1.0, length(SCREEN_UV - 0.5) * sqrt(2.0));
	COLOR = vec4(mix(texture(screen, SCREEN_UV).rgb, color, edge * amount), 1.0);
}
