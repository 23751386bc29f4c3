// Godot 4
shader_type canvas_item;
render_mode world_vertex_coords;
varying vec2 clip;
void vertex() {
	VERTEX *= 0.75;
	clip = (SCREEN_MATRIX * CANVAS_MATRIX * MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy;
}
void fragment() { COLOR = vec4(clip * 0.5 + 0.5, 0.0, 1.0); }
