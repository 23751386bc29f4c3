// A ring that spreads over the screen and bends it. Put it on a ColorRect that covers the view. This file is CC0.
shader_type canvas_item;

uniform sampler2D screen : hint_screen_texture, filter_linear;

/** Where it starts, in screen UV. */
uniform vec2 centre = vec2(0.5);
/** How far the picture is pushed, in screen heights. */
uniform float strength : hint_range(0.0, 0.1, 0.001) = 0.03;
/** Half the ring's width, in screen heights. */
uniform float width : hint_range(0.01, 0.4, 0.01) = 0.12;
/** Rings a second. */
uniform float rate : hint_range(0.1, 3.0, 0.05) = 0.6;

void fragment() {
	vec2 aspect = vec2(SCREEN_PIXEL_SIZE.y / SCREEN_PIXEL_SIZE.x, 1.0);
	vec2 away = (SCREEN_UV - centre) * aspect;
	float age = fract(TIME * rate);
	float across = clamp((length(away) - age) / width, -1.0, 1.0);
	vec2 push = away / max(length(away), 0.001) * sin(across * PI) * strength * (1.0 - age);
	COLOR = texture(screen, SCREEN_UV - push / aspect);
}
