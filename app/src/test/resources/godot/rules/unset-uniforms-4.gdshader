// Godot 4
shader_type canvas_item;
uniform vec4 tint : source_color;
uniform vec2 offset;
uniform mat3 turn;
void fragment() { COLOR = vec4(tint.rgb + turn * vec3(0.5) + vec3(UV + offset, 0.0) * 0.5, tint.a); }
