// Godot 3 and 4: --set level=0.7 --set cells=5 --set on=true --set offset=0.2,-0.1 --set tint=0.9,0.3,0.1,0.8
shader_type canvas_item;
uniform float level;
uniform int cells = 2;
uniform bool on;
uniform vec2 offset;
uniform vec4 tint;
void fragment() { COLOR = on ? tint * vec4(floor((UV + offset) * float(cells)) / float(cells), level, 1.0) : vec4(1.0); }
