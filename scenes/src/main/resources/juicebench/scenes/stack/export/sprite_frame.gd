## Where the current frame of a Sprite2D or an AnimatedSprite2D lies in its sheet. This file is CC0.
## It runs often, so it calls getters, which take half the time that properties do.
extends RefCounted

var sheet: Texture2D
## The part of the sheet that holds the frame.
var region: Rect2
## Where that part starts within the frame, if an AtlasTexture has trimmed it.
var trim: Vector2
## The frame in the sprite's pixels. A flipped side is negative.
var box: Rect2 = Rect2(0.0, 0.0, 1.0, 1.0)


## With a negative index it reads the sprite's own frame, and otherwise that one of the animation or the sheet.
func read(sprite: Node2D, animation: StringName, index: int) -> void:
	if sprite is Sprite2D:
		_read_still(sprite as Sprite2D, index)
	else:
		_read_animated(sprite as AnimatedSprite2D, animation, index)


## As if the sprite showed all of this picture.
func read_picture(sprite: Node2D, picture: Texture2D) -> void:
	sheet = picture
	region = Rect2(Vector2.ZERO, picture.get_size())
	_place(sprite, sprite.get(&"offset"), sprite.get(&"centered"), sprite.get(&"flip_h"), sprite.get(&"flip_v"))


func _read_still(sprite: Sprite2D, index: int) -> void:
	sheet = sprite.texture
	if sheet != null:
		var whole: Rect2 = sprite.region_rect if sprite.region_enabled else Rect2(Vector2.ZERO, sheet.get_size())
		var cell: Vector2 = whole.size / Vector2(sprite.hframes, sprite.vframes)
		region = Rect2(whole.position + cell * _cell_at(sprite.frame if index < 0 else index, sprite.hframes), cell)
		_place(sprite, sprite.get_offset(), sprite.is_centered(), sprite.is_flipped_h(), sprite.is_flipped_v())


func _read_animated(sprite: AnimatedSprite2D, animation: StringName, index: int) -> void:
	var frames: SpriteFrames = sprite.get_sprite_frames()
	var named: bool = index >= 0 and animation != &""
	var shown: StringName = animation if named else sprite.get_animation()
	var at: int = index if named else sprite.get_frame()
	var exists: bool = frames != null and frames.has_animation(shown) and at < frames.get_frame_count(shown)
	sheet = frames.get_frame_texture(shown, at) if exists else null
	if sheet != null:
		region = Rect2(Vector2.ZERO, sheet.get_size())
		if index >= 0 and not named and sheet is AtlasTexture:
			sheet = (sheet as AtlasTexture).atlas
			region.position = region.size * _cell_at(index, maxi(1, floori(sheet.get_width() / region.size.x)))
		_place(sprite, sprite.get_offset(), sprite.is_centered(), sprite.is_flipped_h(), sprite.is_flipped_v())


static func _cell_at(index: int, columns: int) -> Vector2:
	return Vector2(index % columns, floorf(float(index) / columns))


func _place(sprite: Node2D, offset: Vector2, centered: bool, flip_h: bool, flip_v: bool) -> void:
	var corner: Vector2 = offset - region.size / 2.0 if centered else offset
	if sprite.get_viewport().is_snap_2d_transforms_to_pixel_enabled():
		corner = (corner + Vector2(0.5, 0.5)).floor()
	var flips: Vector2 = Vector2(1.0 if flip_h else 0.0, 1.0 if flip_v else 0.0)
	box = Rect2(corner + region.size * flips, region.size * (Vector2.ONE - 2.0 * flips))
	trim = Vector2.ZERO
	var part: AtlasTexture = sheet as AtlasTexture
	while part != null and part.get_atlas() != null:
		var cut: Rect2 = part.get_region()
		var wanted: Rect2 = Rect2(region.position + cut.position - part.get_margin().position, region.size)
		sheet = part.get_atlas()
		region = wanted.intersection(cut if cut.has_area() else Rect2(Vector2.ZERO, sheet.get_size()))
		trim += region.position - wanted.position
		part = sheet as AtlasTexture
	if sheet is CanvasTexture:
		sheet = (sheet as CanvasTexture).diffuse_texture
