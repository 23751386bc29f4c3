// Burns a sprite away through a pattern. This file is CC0.
shader_type canvas_item;

/** Dark parts go first. Noise gives a burn, and a gradient a wipe. */
uniform sampler2D pattern : filter_linear, repeat_enable;
/** How much has gone. */
uniform float amount : hint_range(0.0, 1.0, 0.01) = 0.45;

group_uniforms Edge;
/** How far the glow reaches into what is left. */
uniform float edge_width : hint_range(0.0, 0.3, 0.005) = 0.08;
uniform vec3 edge_colour : source_color = vec3(1.0, 0.8, 0.2);

void fragment() {
	float gone = amount * (1.0 + edge_width);
	// Read once for each pixel of the art, so that the edge is as blocky as the sprite.
	vec2 pixel = (floor(UV / TEXTURE_PIXEL_SIZE) + 0.5) * TEXTURE_PIXEL_SIZE;
	float level = texture(pattern, pixel * 0.5).r + edge_width;
	COLOR.rgb = mix(edge_colour, COLOR.rgb, step(gone + edge_width, level));
	COLOR.a *= step(gone, level);
}
