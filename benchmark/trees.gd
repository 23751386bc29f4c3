## 1,000 round crowns of 64 by 64 pixels, which share one material.
extends Node2D


func _init() -> void:
	var sway: ShaderMaterial = ShaderMaterial.new()
	sway.shader = preload("res://sway.gdshader")
	sway.set_shader_parameter("noise_a", _noise(1))
	sway.set_shader_parameter("noise_b", _noise(2))
	var crown: Texture2D = _crown()
	for row: int in 25:
		for column: int in 40:
			var tree: Sprite2D = Sprite2D.new()
			tree.texture = crown
			tree.material = sway
			tree.position = Vector2(32 + 31 * column, 32 + 27 * row)
			add_child(tree)


func _crown() -> Texture2D:
	var picture: Image = Image.create_empty(64, 64, false, Image.FORMAT_RGBA8)
	for y: int in 64:
		for x: int in 64:
			if Vector2(x, y).distance_to(Vector2(32, 32)) < 27.0:
				picture.set_pixel(x, y, Color8(0, 255 - 25 * (((x >> 2) + (y >> 2)) % 4), 0))
	return ImageTexture.create_from_image(picture)


func _noise(number: int) -> Texture2D:
	var noise: FastNoiseLite = FastNoiseLite.new()
	noise.seed = number
	noise.fractal_octaves = 6
	var picture: Image = noise.get_seamless_image(512, 512)
	picture.generate_mipmaps()
	return ImageTexture.create_from_image(picture)
