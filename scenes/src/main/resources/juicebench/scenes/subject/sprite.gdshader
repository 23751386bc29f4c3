// Copies a frame as it is. To run a shader of your own on this sprite, open that and drop the sprite on it.
shader_type canvas_item;
render_mode blend_disabled;

void fragment() {
	if (COLOR.a == 0.0) {
		discard;
	}
}
