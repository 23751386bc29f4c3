shader_type canvas_item;
uniform vec3 tint : source_color = vec3(1.0);
uniform sampler2D grain;
uniform sampler2D ramp;
void fragment() { COLOR.rgb *= tint * texture(ramp, texture(grain, UV).rr).rgb; }
