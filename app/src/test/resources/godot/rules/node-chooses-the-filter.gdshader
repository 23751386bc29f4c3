// Godot 3 and 4: --filter linear --repeat
shader_type canvas_item;
void fragment() { COLOR = texture(TEXTURE, UV * 1.7 + TEXTURE_PIXEL_SIZE * 3.3); }
