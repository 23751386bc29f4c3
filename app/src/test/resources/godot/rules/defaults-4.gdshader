// Godot 4
shader_type canvas_item;
const float BASE = 0.2;
uniform float outside : hint_range(0.0, 0.1) = .5;
uniform float whole = 1;
uniform vec3 mixed : source_color = vec3(vec2(0.1, 0.2), 0.3f);
uniform mat2 turn = mat2(vec2(0.0, 1.0), vec2(-1.0, 0.0));
uniform ivec2 cells = ivec2(3, 2);
uniform uvec2 mask = uvec2(1u, 2u);
uniform bvec2 flip = bvec2(true, false);
instance uniform float each = 0.25;
void fragment() {
	vec2 cell = floor(UV * vec2(cells)) / vec2(mask + uvec2(2u));
	COLOR = vec4(mixed * whole + vec3(abs(turn * cell) * outside, flip.x && !flip.y ? each + BASE : 0.0), 1.0);
}
