// Godot 3 and 4
shader_type canvas_item;
uniform float input = 0.4;
float noise2(float filter) { return filter * 0.5; }
void fragment() { vec4 output = vec4(UV, input, 1.0); float sample = noise2(UV.y); output.r *= sample; COLOR = output; }
