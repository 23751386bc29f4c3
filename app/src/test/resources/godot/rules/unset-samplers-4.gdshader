// Godot 4
shader_type canvas_item;
uniform sampler2D plain;
uniform sampler2D dark : hint_default_black;
uniform sampler2D bumps : hint_normal;
uniform sampler2D clear : hint_default_transparent;
void fragment() {
	COLOR = UV.x < 0.2 ? texture(plain, UV) : UV.x < 0.4 ? texture(dark, UV) : UV.x < 0.6 ? texture(bumps, UV) : UV.x < 0.8 ? texture(clear, UV) : vec4(vec3(float(textureSize(plain, 0).x) / 16.0), 1.0);
}
