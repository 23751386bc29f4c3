// Godot 3
shader_type canvas_item;
void fragment() {
	float steps[] = {0.2, 0.5, 0.9};
	COLOR = vec4(steps[int(UV.x * float(steps.length()))], UV.y, 0.0, 1.0);
}
