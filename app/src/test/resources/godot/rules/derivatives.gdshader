// Godot 3 and 4
shader_type canvas_item;
void fragment() { float v = UV.x * UV.y * UV.y; COLOR = vec4(0.5 + 14.0 * dFdy(v), 0.5 + 14.0 * dFdx(v), fwidth(v) * 20.0, 1.0); }
