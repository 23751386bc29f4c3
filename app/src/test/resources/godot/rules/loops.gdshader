// Godot 3 and 4
shader_type canvas_item;
void fragment() {
	float level = 0.0;
	for (int i = 0; i < 8; i++) { if (float(i) > UV.x * 8.0) { break; } if (i == 2) { continue; } level += 0.125; }
	int rounds = 0;
	while (float(rounds) < UV.y * 10.0) { rounds++; }
	do { rounds += 2; } while (rounds < 5);
	if (UV.x > 0.9) for (int i = 0; i < 2; i++) { level *= 0.5; } else level += 0.01;
	COLOR = vec4(level, float(rounds) / 12.0, 0.0, 1.0);
}
