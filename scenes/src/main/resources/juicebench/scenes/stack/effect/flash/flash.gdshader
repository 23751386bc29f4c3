shader_type canvas_item;

uniform vec4 color : source_color = vec4(1.0);

void fragment() {
	COLOR.rgb = mix(COLOR.rgb, color.rgb, color.a);
}
