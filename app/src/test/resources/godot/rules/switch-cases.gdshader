// Godot 3 and 4
shader_type canvas_item;
void fragment() {
	COLOR = vec4(0.0, 0.0, 0.0, 1.0);
	switch (int(UV.x * 4.0)) {
		case 0: float level = UV.y; COLOR.r = level; break;
		case 1: float level = 0.5; COLOR.g = level;
		case 2: COLOR.b = 1.0; break;
		default: COLOR.rgb = vec3(0.7); break;
	}
}
