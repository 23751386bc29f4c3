shader_type canvas_item;

/** 128 px a side, with features of 8. */
uniform sampler2D pattern : filter_linear, repeat_enable;
uniform float amount : hint_range(0.0, 1.0);
uniform vec4 color : source_color = vec4(1.0);
uniform float edge : hint_range(0.0, 0.5);
uniform float grain = 8.0;

void fragment() {
	// Read once for each pixel of the art, so that the edge is as blocky as the sprite.
	vec2 pixel = floor(UV / TEXTURE_PIXEL_SIZE) + 0.5;
	float level = textureLod(pattern, pixel / (16.0 * grain), 0.0).r;
	float burning = amount * (1.01 + edge);
	COLOR.rgb = mix(COLOR.rgb, color.rgb, level < burning ? color.a : 0.0);
	COLOR.a *= level < burning - edge ? 0.0 : 1.0;
}
