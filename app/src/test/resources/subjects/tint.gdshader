shader_type canvas_item;

global uniform vec4 team : source_color;
instance uniform float glow = 0.0;
uniform float amount : hint_range(0.0, 1.0) = 0.0;
uniform vec2 offset = vec2(0.0);
uniform sampler2D pattern : hint_default_white;

varying vec2 world;

void vertex() {
	world = (MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy;
	VERTEX += offset * UV.y;
}

void fragment() {
	COLOR.rgb = mix(COLOR.rgb * texture(pattern, UV).rgb, team.rgb, amount) + glow + 0.3 * step(0.0, world.x);
}
