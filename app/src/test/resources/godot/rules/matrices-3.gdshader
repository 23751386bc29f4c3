// Godot 3
shader_type canvas_item;
render_mode skip_vertex_transform;
varying vec2 clip;
void vertex() {
	VERTEX = (WORLD_MATRIX * EXTRA_MATRIX * vec4(VERTEX * 0.75, 0.0, 1.0)).xy;
	clip = (PROJECTION_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy;
}
void fragment() { COLOR = vec4(clip * 0.5 + 0.5, 0.0, 1.0); }
