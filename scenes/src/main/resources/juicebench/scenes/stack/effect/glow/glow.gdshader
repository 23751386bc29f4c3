// A glow from two copies of a sprite, after BitBull's squirmer.
shader_type canvas_item;

uniform vec4 color : source_color = vec4(1.0);
uniform float speed;
uniform float spacing = 1.0;
uniform vec2 heading;
/** How much of the usual picture covers the bright one, from one pulse to the next. */
uniform float top_alpha[32];

void fragment() {
	vec2 pixel = floor(UV / TEXTURE_PIXEL_SIZE) + 0.5;
	float segment = 32.0 * fract((dot(pixel, heading) - TIME * speed) / spacing);
	float top = mix(top_alpha[int(segment) % 32], top_alpha[(int(segment) + 1) % 32], fract(segment));
	vec3 bright = mix(min(COLOR.rgb * 1.25, 1.0), color.rgb, 0.6 * color.a);
	COLOR.rgb = mix(bright, COLOR.rgb, top);
}
