// Flying leaves, after Nekoto's "Fluffy 2D Pixel Art Trees!", with gusts and flutter. This file is CC0.
// It is the process material of a GPUParticles2D. A leaf's place follows from its age, so any frame rate gives one path.
// Distances are in pixels, times in seconds and angles in degrees. A value's _random is the share left to chance.
shader_type particles;
render_mode disable_velocity;

group_uniforms Flight;
uniform vec2 extents = vec2(50.0, 36.0);
uniform float direction = 0.0;
uniform float spread : hint_range(0.0, 180.0) = 20.0;
uniform float speed = 70.0;
uniform float speed_random : hint_range(0.0, 1.0) = 0.3;
uniform vec2 gravity = vec2(0.0);

group_uniforms Wind;
/** The extra speed at a gust's peak. */
uniform float gust_strength = 0.0;
uniform float gust_period = 3.0;
/** How far a leaf swings across its path. */
uniform float flutter_size = 0.0;
/** Swings a second. */
uniform float flutter_rate = 0.7;

group_uniforms Look;
uniform float angle = 720.0;
uniform float angle_random : hint_range(0.0, 1.0) = 1.0;
uniform float spin = 720.0;
uniform float spin_random : hint_range(0.0, 1.0) = 1.0;
uniform float size = 1.0;
uniform float size_random : hint_range(0.0, 1.0) = 0.0;
/** Fits the picture to the tree's pixels. Chance pulls the size towards 1, and leaves this alone. */
uniform float zoom = 1.0;
uniform sampler2D size_curve : filter_linear, repeat_disable;
uniform sampler2D color_ramp : filter_linear, repeat_disable;

group_uniforms Chance;
uniform ivec2 seed = ivec2(0);
/** Added to the seed, so that each tree sheds leaves of its own. */
uniform int tree_number = 0;
/** A leaf flies the same way again after so many lives, or never at 0. */
uniform int repeat_after = 0;
/** The emitter's, which tells when each leaf was born. */
uniform int amount = 4;

// Godot's own particles move in the frame of their birth, and start to age in the next.
const float FIRST_FRAME = 0.016666667;

// Whole numbers of 64 bits, with the low half in x.
uvec2 plus(uvec2 a, uvec2 b) {
	uint low = a.x + b.x;
	return uvec2(low, a.y + b.y + uint(low < a.x));
}

uvec2 times(uvec2 a, uvec2 b) {
	uvec2 lower = uvec2(a.x, b.x) & uvec2(65535u);
	uvec2 upper = uvec2(a.x >> 16u, b.x >> 16u);
	uint first = upper.x * lower.y + ((lower.x * lower.y) >> 16u);
	uint second = lower.x * upper.y + (first & 65535u);
	return uvec2(a.x * b.x, upper.x * upper.y + (first >> 16u) + (second >> 16u) + a.x * b.y + a.y * b.x);
}

uvec2 folded(uvec2 bits, uint by) {
	return bits ^ uvec2((bits.x >> by) | (bits.y << (32u - by)), bits.y >> by);
}

// SplitMix64 (Steele, Lea and Flood).
uvec2 scramble(uvec2 bits) {
	uvec2 once = times(folded(bits, 30u), uvec2(484763065u, 3210233709u));
	return folded(times(folded(once, 27u), uvec2(321982955u, 2496678331u)), 31u);
}

uvec2 branch(uvec2 from, uint index) {
	return scramble(plus(scramble(from), times(uvec2(2135587861u, 2654435769u), uvec2(index + 1u, 0u))));
}

// From 0 to 1.
float roll(uvec2 life, uint index) {
	return float(branch(life, index).y >> 8u) / 16777216.0;
}

float roll_signed(uvec2 life, uint index) {
	return 2.0 * roll(life, index) - 1.0;
}

// CUSTOM holds the seconds since its birth in x, the share of its life in y, and its earlier lives in z.
void start() {
	CUSTOM = vec4(0.0, 0.0, float(NUMBER / uint(amount)), 1.0);
}

void process() {
	CUSTOM.x += DELTA;
	float flown = CUSTOM.x;
	float age = max(0.0, flown - FIRST_FRAME);
	CUSTOM.y = age / LIFETIME;
	if (flown > LIFETIME + FIRST_FRAME) {
		ACTIVE = false;
	}
	uint lives = repeat_after > 0 ? uint(CUSTOM.z) % uint(repeat_after) : uint(CUSTOM.z);
	uvec2 life = branch(branch(plus(uvec2(seed), uvec2(uint(tree_number), 0u)), INDEX), lives);

	// The wind swells as (1 - cos) / 2 for all leaves together, and this is its sum over the flight.
	float rate = TAU / max(gust_period, 0.001);
	float born = rate * (CUSTOM.z + float(INDEX) / float(amount)) * LIFETIME;
	float along = gust_strength / 2.0 * (flown - (sin(mod(born, TAU) + rate * flown) - sin(mod(born, TAU))) / rate);
	along += flown * speed * mix(1.0, roll(life, 3u), speed_random);
	// The flutter grows over the first swing, so that a leaf still starts inside the box.
	float swings = flutter_rate * flown;
	float across = flutter_size * min(1.0, swings) * sin(TAU * (swings + roll(life, 7u)));
	float heading = radians(direction + spread * roll_signed(life, 2u));
	vec2 way = vec2(cos(heading), sin(heading));
	vec2 place = extents * vec2(roll_signed(life, 0u), roll_signed(life, 1u));
	place += along * way + across * vec2(-way.y, way.x) + gravity * age * (age + FIRST_FRAME) / 2.0;

	float turn = angle * mix(1.0, roll(life, 4u), angle_random) + age * spin * mix(1.0, roll_signed(life, 5u), spin_random);
	float grown = mix(size, 1.0, size_random * roll(life, 6u)) * texture(size_curve, vec2(CUSTOM.y, 0.0)).r;
	vec2 side = zoom * max(0.0, grown) * vec2(cos(radians(turn)), -sin(radians(turn)));
	TRANSFORM = EMISSION_TRANSFORM * mat4(
			vec4(side, 0.0, 0.0), vec4(-side.y, side.x, 0.0, 0.0), vec4(0.0, 0.0, 1.0, 0.0), vec4(place, 0.0, 1.0));
	COLOR = texture(color_ramp, vec2(CUSTOM.y, 0.0));
}
