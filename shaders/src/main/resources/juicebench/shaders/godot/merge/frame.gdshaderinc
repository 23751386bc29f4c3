// A stack's looks, merged in order by Juicebench. Each is a function from UV to colour, which reads the one before it.
// UV runs from 0 to 1 over the sprite's current frame, and beyond that the picture is clear.
shader_type canvas_item;
// MODES

// The script keeps these up to date with the sprite.
group_uniforms juice_frame;
uniform sampler2D juice_sheet : filter_linear, repeat_disable;
/** The part of the sheet that holds the frame, in its pixels. */
uniform vec4 juice_region = vec4(0.0, 0.0, 1.0, 1.0);
/** Where that part starts within the frame, if the frame was trimmed. */
uniform vec2 juice_trim;
/** The frame's corner and size in the node's pixels. A flipped side is negative. */
uniform vec4 juice_box = vec4(0.0, 0.0, 1.0, 1.0);
/** The UV of the middle of the quad that Godot draws, by which its corners are told apart. */
uniform vec2 juice_middle = vec2(0.5);
/** How far beyond the frame the sheet may hold something. */
uniform float juice_margin;
uniform bool juice_smooth;
uniform bool juice_premultiplied;
/** Stands for TIME, unless it is negative. */
uniform float juice_clock = -1.0;
group_uniforms;

// Godot would clamp its own UV to the sheet's region, where a sprite clips its filter.
varying vec2 juice_frame_uv;
varying vec4 juice_modulate;
// VARYINGS

struct JuicePixel {
	vec2 uv;
	// The highest alpha that a look has read.
	float seen;
// FIELDS
};

float juice_time() {
	return juice_clock < 0.0 ? TIME : juice_clock;
}

vec2 juice_pixel_size() {
	return 1.0 / abs(juice_box.zw);
}

// A read of pixel art goes by whole pixels, as it would if each look had a picture of its own.
vec2 juice_snapped(vec2 uv, vec2 drawn) {
	vec2 size = abs(juice_box.zw);
	return juice_smooth ? uv : (floor(uv * size) + clamp(fract(drawn * size), 0.01, 0.99)) / size;
}

// Part of the way from one colour to another. What is clear adds no colour of its own.
vec4 juice_blend(vec4 from, vec4 to, float share) {
	float alpha = mix(from.a, to.a, share);
	return share >= 1.0 ? to : vec4(mix(from.rgb * from.a, to.rgb * to.a, share) / max(alpha, 0.0001), alpha);
}

vec4 juice_look_frame(vec2 uv, inout JuicePixel juice) {
	// On a half pixel, rounding alone would decide which column shows.
	vec2 at = uv * abs(juice_box.zw) - juice_trim + 0.001 * sign(juice_box.zw);
	vec2 texel = clamp(juice_smooth ? at : floor(at) + 0.5, vec2(0.5), juice_region.zw - 0.5);
	vec4 colour = textureLod(juice_sheet, (juice_region.xy + texel) / vec2(textureSize(juice_sheet, 0)), 0.0);
	colour.rgb /= juice_premultiplied ? max(colour.a, 0.0001) : 1.0;
	return all(greaterThanEqual(at, vec2(0.0))) && all(lessThan(at, juice_region.zw)) ? colour : vec4(0.0);
}
