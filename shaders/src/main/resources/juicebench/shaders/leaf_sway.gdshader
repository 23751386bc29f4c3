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

group_uniforms Placement;

/** At 1 the push fades to nothing from the free end to the fixed one, as grass, a flag or a whole tree needs. */
uniform float root_strength : hint_range(0.0, 1.0) = 0.0;

/** Where all of the push is left. @unit UV */
uniform vec2 free_end = vec2(0.0);

/** From where on a rooted picture is still. @unit UV */
uniform vec2 fixed_end = vec2(0.0, 1.0);

/** Multiplies the distortion, so that a small picture still moves by whole pixels. */
uniform float distortion_gain : hint_range(1.0, 4.0) = 1.0;

/** How far ahead in the motion this tree is. Trees with the same phase move in step. */
uniform float tree_phase : hint_range(0.0, 1.0) = 0.0;

const bool cut_at_edges = true;

// Grows the quad by the furthest a leaf can move, so that none is clipped.
// It needs UV to run the same way as VERTEX: mirror a tree with scale.x = -1, not Flip H.
void vertex() {
	vec2 padding = ceil((abs(offset) + abs(distortion * distortion_gain)) / TEXTURE_PIXEL_SIZE);
	vec2 outwards = UV * 2.0 - 1.0;
	VERTEX += outwards * padding;
	UV += outwards * padding * TEXTURE_PIXEL_SIZE;
}

void fragment() {
	float travelled = TIME * time_scale + tree_phase;
	float a = texture(noise_a, UV + travelled).r;
	float b = texture(noise_b, UV - vec2(0.0, travelled)).r;

	float push = distortion * (a + b) / 2.0;
	if (auto_centre) {
		push -= distortion / 2.0;
	}
	push *= distortion_gain;
	vec2 to_root = fixed_end - free_end;
	push *= 1.0 - root_strength * clamp(dot(UV - free_end, to_root) / dot(to_root, to_root), 0.0, 1.0);

	vec2 source = UV + offset + push;
	COLOR = texture(TEXTURE, source);
	if (cut_at_edges && source != clamp(source, 0.0, 1.0)) {
		COLOR.a = 0.0;
	}
}
