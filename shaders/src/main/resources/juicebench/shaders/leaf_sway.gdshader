// Leaf sway, after Nekoto's "Fluffy 2D Pixel Art Trees!". This file is CC0.
// Put it on the Sprite2D that shows the leaves, and leave the bark without it.
shader_type canvas_item;

group_uniforms Sway;

/**
 * How far the noise can move the point where the leaves are read.
 * @given @unit UV @limits -1 1
 */
uniform float distortion : hint_range(0.0, 0.4, 0.001) = 0.058;

/**
 * How fast the noise scrolls. The motion repeats every 1 / time scale seconds.
 * @given @unit /s @limits -30 30
 */
uniform float time_scale : hint_range(0.0, 1.5, 0.01) = 0.2;

/**
 * A fixed shift of the point that is read, to line the leaves up with the bark.
 * @given @unit UV @slider -0.2 0.2 @limits -1 1
 */
uniform vec2 offset = vec2(0.0);

/** Takes away the noise's average push, so that the crown stays on its trunk. */
uniform bool auto_centre = true;

group_uniforms Noise;

/** Seamless noise that scrolls diagonally. */
uniform sampler2D noise_a : filter_linear_mipmap, repeat_enable;

/** Seamless noise with another seed, which scrolls vertically. */
uniform sampler2D noise_b : filter_linear_mipmap, repeat_enable;

// At 1, the push fades to nothing from the top down to the base, which is in UV. Grass and flags need that.
const float rooted = 0.0;
const float base = 1.0;
const bool cut_at_edges = true;

// Grows the quad by the furthest a leaf can move, so that none is clipped.
// It needs UV to run the same way as VERTEX: mirror a tree with scale.x = -1, not Flip H.
void vertex() {
	vec2 padding = ceil((abs(offset) + abs(distortion)) / TEXTURE_PIXEL_SIZE);
	vec2 outwards = UV * 2.0 - 1.0;
	VERTEX += outwards * padding;
	UV += outwards * padding * TEXTURE_PIXEL_SIZE;
}

void fragment() {
	float travelled = TIME * time_scale;
	float a = texture(noise_a, UV + travelled).r;
	float b = texture(noise_b, UV - vec2(0.0, travelled)).r;

	float push = distortion * (a + b) / 2.0;
	if (auto_centre) {
		push -= distortion / 2.0;
	}
	push *= 1.0 - rooted * clamp(UV.y / base, 0.0, 1.0);

	vec2 source = UV + offset + push;
	COLOR = texture(TEXTURE, source);
	if (cut_at_edges && source != clamp(source, 0.0, 1.0)) {
		COLOR.a = 0.0;
	}
}
