shader_type canvas_item;

// How far the picture ripples.
uniform float reach : hint_range(0, 0.2) = 0.05;
// How many ripples there are.
uniform int ripples : hint_range(1, 9) = 3;
// Whether the picture is upside down.
uniform bool flipped = false;
// Where the picture starts.
uniform vec2 shift = vec2(0.1, 0.0);
// What the picture is multiplied by.
uniform vec3 gain = vec3(1.0, 0.8, 0.6);
// How the picture is skewed.
uniform mat2 skew;
// What is mixed in.
uniform sampler2D pattern;

void fragment() {
	vec2 at = vec2(UV.x, flipped ? 1.0 - UV.y : UV.y) + shift;
	at = skew * at;
	at.x += reach * sin(float(ripples) * 6.0 * UV.y + TIME);
	COLOR *= vec4(gain, 1.0) * mix(texture(TEXTURE, at), texture(pattern, UV), 0.3);
}
