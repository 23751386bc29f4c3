shader_type canvas_item;

uniform float amount : hint_range(0.0, 1.0) = 0.0;
uniform vec3 ink : source_color = vec3(1.0, 0.5, 0.0);

void fragment() {
	COLOR.rgb = mix(COLOR.rgb, ink, amount);
}
