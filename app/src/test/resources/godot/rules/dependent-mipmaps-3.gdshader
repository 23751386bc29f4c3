// Godot 3: --set table=backdrop.png:linear,repeat,mipmaps
shader_type canvas_item;
uniform sampler2D table;
void fragment() { COLOR = texture(table, texture(TEXTURE, UV).rg); }
