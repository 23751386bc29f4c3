// A ring that spreads from the subject and bends the screen. Animate its progress from 0 to 1. This file is CC0.
shader_type canvas_item;

uniform sampler2D screen : hint_screen_texture, filter_linear;
/** The stack sets this. */
uniform vec2 subject_uv = vec2(0.5);
/** How far it has spread. At 0 and at 1 it leaves the screen alone. */
uniform float progress : hint_range(0.0, 1.0, 0.01) = 0.3;
/** How far the picture is pushed, in screen heights. */
uniform float strength : hint_range(0.0, 0.1, 0.001) = 0.035;
/** Half the ring's width, in screen heights. */
uniform float width : hint_range(0.01, 0.4, 0.01) = 0.12;
/** Where it ends, in screen heights. */
uniform float reach : hint_range(0.2, 2.0, 0.01) = 0.9;

void fragment() {
	vec2 aspect = vec2(SCREEN_PIXEL_SIZE.y / SCREEN_PIXEL_SIZE.x, 1.0);
	vec2 away = (SCREEN_UV - subject_uv) * aspect;
	float across = clamp((length(away) - progress * reach) / width, -1.0, 1.0);
	float life = min(8.0 * progress, 1.0) * (1.0 - progress);
	vec2 push = away / max(length(away), 0.001) * sin(across * PI) * strength * life;
	// By whole pixels, so that pixel art stays sharp.
	vec2 pixel = floor((SCREEN_UV - push / aspect) / SCREEN_PIXEL_SIZE) + 0.5;
	COLOR = vec4(texture(screen, pixel * SCREEN_PIXEL_SIZE).rgb, 1.0);
}
