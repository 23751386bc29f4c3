uniform float juice_mix_STAGE : hint_range(0.0, 1.0) = 1.0;
uniform float juice_grow_STAGE;
group_uniforms;

vec4 juice_read_STAGE(vec2 uv, inout JuicePixel juice) {
	float seen = juice.seen;
	vec4 colour = juice_look_BEFORE(juice_snapped(uv, juice.uv), juice);
	juice.seen = max(seen, colour.a);
	return colour;
}

// DEFINITIONS

vec4 juice_look_STAGE(vec2 at, inout JuicePixel juice) {
	vec2 uv = at;
	bool inside = at == clamp(at, 0.0, 1.0);
// PLACING
	vec4 here = juice_look_BEFORE(uv, juice);
	if (juice_mix_STAGE <= 0.0) {
		return here;
	}
	vec4 colour = here;
	juice.seen = here.a;
// RUNNING
	// Beyond the frame, only what came from the picture counts.
	bool counts = inside || (juice_grow_STAGE > 0.0 ? juice.seen : here.a) > 0.0;
	return counts ? juice_blend(here, colour, juice_mix_STAGE) : vec4(0.0);
}
