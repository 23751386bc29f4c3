// One frame of a sheet for each particle, as a CanvasItemMaterial shows it.
uniform float columns = 1.0;
uniform float rows = 1.0;
uniform bool loops = false;

void vertex() {
	vec2 grid = vec2(columns, rows);
	float count = columns * rows;
	float reached = floor(INSTANCE_CUSTOM.z * count);
	int frame = int(loops ? mod(reached, count) + 0.5 : clamp(reached, 0.0, count - 1.0));
	VERTEX /= grid;
	UV = (UV + vec2(ivec2(frame % int(columns), frame / int(columns)))) / grid;
}
