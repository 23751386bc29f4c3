shader_type canvas_item;

/** Mixed into the sprite, by its alpha. */
uniform vec4 flash : source_color = vec4(1.0, 1.0, 1.0, 0.0);

void fragment() {
	COLOR.rgb = mix(COLOR.rgb, flash.rgb, flash.a);
}
