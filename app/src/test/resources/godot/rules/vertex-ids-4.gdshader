// Godot 4
shader_type canvas_item;
varying float id;
void vertex() { id = float(VERTEX_ID) / 4.0; }
void fragment() { COLOR = vec4(id, VERTEX / 64.0, 1.0); }
