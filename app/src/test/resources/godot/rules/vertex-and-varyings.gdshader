// Godot 3 and 4: --time 1.5
shader_type canvas_item;
varying vec2 place;
varying flat float corner;
void vertex() {
	place = VERTEX;
	corner = UV.x * 0.5 + UV.y * 0.25;
	VERTEX.x += sin(TIME) * 9.3 * (1.0 - UV.y);
	COLOR.b = UV.x;
}
void fragment() { COLOR = vec4(place.x / 64.0, corner, COLOR.b, 1.0); }
