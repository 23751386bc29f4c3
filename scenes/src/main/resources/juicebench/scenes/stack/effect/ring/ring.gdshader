// A hard-edged ring round the node's origin, in whole pixels of the art. This file is CC0.
shader_type canvas_item;
render_mode unshaded;

uniform vec4 color : source_color = vec4(1.0);
/** Its radius, its thickness, and its height as a share of its width. */
uniform vec3 shape = vec3(16.0, 4.0, 1.0);

varying vec2 place;

void vertex() {
	VERTEX = sign(VERTEX) * ceil(shape.x * vec2(1.0, shape.z) + 1.0);
	place = VERTEX;
}

void fragment() {
	float inwards = shape.x - length((floor(place) + 0.5) / vec2(1.0, shape.z));
	COLOR = vec4(color.rgb, inwards >= 0.0 && inwards < shape.y ? color.a : 0.0);
}
