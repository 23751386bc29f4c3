// Godot 4
shader_type canvas_item;
void fragment() { COLOR.rgb = COLOR.bgr; NORMAL_MAP = vec3(0.5, 0.5, 1.0); }
void light() { LIGHT = vec4(LIGHT_COLOR.rgb * dot(NORMAL, LIGHT_DIRECTION), 1.0); }
