// Godot 3
shader_type canvas_item;
uniform sampler2D plain;
uniform sampler2D dark : hint_black;
uniform sampler2D bumps : hint_normal;
uniform sampler2D flow : hint_aniso;
void fragment() {
	COLOR = UV.x < 0.2 ? texture(plain, UV) : (UV.x < 0.4 ? texture(dark, UV) : (UV.x < 0.6 ? texture(bumps, UV) : texture(flow, UV)));
	if (UV.x > 0.8) { COLOR = vec4(vec3(float(textureSize(plain, 0).x) / 16.0), 1.0); }
}
