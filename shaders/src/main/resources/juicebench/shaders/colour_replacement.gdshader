// Colour replacement, after "How I made the look of Noodlebonks" by ggauroras. This file is CC0.
// Draw the art in pure key colours into a SubViewport, unfiltered, and put this on what shows it.
shader_type canvas_item;

group_uniforms Palette;
/** Replaces pure red. */
uniform vec3 primary_1 : source_color = vec3(1.0, 0.4, 0.58);
/** Replaces pure blue. */
uniform vec3 primary_2 : source_color = vec3(0.27, 0.64, 1.0);
/** Replaces pure green. */
uniform vec3 secondary_1 : source_color = vec3(0.26, 0.84, 0.6);
/** Replaces pure yellow. */
uniform vec3 secondary_2 : source_color = vec3(1.0, 0.76, 0.2);
/** Replaces pure cyan. */
uniform vec3 accent_1 : source_color = vec3(1.0, 0.87, 0.8);
/** Replaces pure magenta. */
uniform vec3 accent_2 : source_color = vec3(0.87, 0.98, 0.95);

const vec3 key_1 = vec3(1.0, 0.0, 0.0);
const vec3 key_2 = vec3(0.0, 0.0, 1.0);
const vec3 key_3 = vec3(0.0, 1.0, 0.0);
const vec3 key_4 = vec3(1.0, 1.0, 0.0);
const vec3 key_5 = vec3(0.0, 1.0, 1.0);
const vec3 key_6 = vec3(1.0, 0.0, 1.0);

bool is_key(vec3 colour, vec3 key) {
	return round(colour * 255.0) == round(key * 255.0);
}

// A row for each key. For twelve, add six uniforms, six keys and six rows.
vec3 replaced(vec3 colour) {
	if (is_key(colour, key_1)) { return primary_1; }
	if (is_key(colour, key_2)) { return primary_2; }
	if (is_key(colour, key_3)) { return secondary_1; }
	if (is_key(colour, key_4)) { return secondary_2; }
	if (is_key(colour, key_5)) { return accent_1; }
	if (is_key(colour, key_6)) { return accent_2; }
	return colour;
}

void fragment() {
	COLOR.rgb = replaced(COLOR.rgb);
}
