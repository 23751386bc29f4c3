// Outline, after "How I made the look of Noodlebonks" by ggauroras. This file is CC0.
// Put it on what shows a SubViewport with a transparent background, unfiltered.
shader_type canvas_item;

group_uniforms Outline;
/**
 * How far the outline reaches, in pixels of the small target.
 * @unit px @limits 0 8
 */
uniform float width : hint_range(0.0, 4.0, 1.0) = 1.0;
/** The ink. */
uniform vec4 color : source_color = vec4(0.2, 0.12, 0.3, 1.0);
/**
 * Classic reads eight neighbours, and breaks up round parts thinner than the width. Solid reads all within it.
 * @options classic, solid
 */
uniform int mode : hint_range(0, 1) = 0;

void fragment() {
	// Classic takes one stride of the whole width each way, and solid goes pixel by pixel within a disc.
	vec2 stride = TEXTURE_PIXEL_SIZE * (mode == 0 ? width : 1.0);
	float radius = (mode == 0 ? 1.0 : width) + 0.5;
	float around = 0.0;
	for (int y = -int(radius); y <= int(radius); y++) {
		int reach = int(sqrt(radius * radius - float(y * y)));
		for (int x = -reach; x <= reach; x++) {
			if (x != 0 || y != 0) {
				around += textureLod(TEXTURE, UV + vec2(float(x), float(y)) * stride, 0.0).a;
			}
		}
	}
	COLOR = mix(COLOR, color, min(around, 1.0) * (1.0 - COLOR.a));
}
