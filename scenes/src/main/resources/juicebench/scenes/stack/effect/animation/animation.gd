## Shows another of the sprite's animations once. The sprite's own runs on underneath. This file is CC0.
extends "effect.gd"

## An AnimatedSprite2D that has an animation of this name shows that.
@export var animation: StringName = &""
## How long its frames take in all, in seconds. At 0 they keep their own times.
@export_range(0.0, 2.0, 0.001, "or_greater") var duration: float = 0.0
## How much longer its last frame shows.
@export_range(0.0, 2.0, 0.001, "or_greater") var hold: float = 0.0

@export_group("On a plain sheet")
## The frames to show, by their places in the sheet.
@export var frames: PackedInt32Array = []
@export var seconds: PackedFloat64Array = []
## A sheet whose frames have another size is not the one that those places are for.
@export var frame_size: Vector2 = Vector2.ZERO
## In place of those frames, for a sprite whose animations are on several sheets.
@export var pictures: Array[Texture2D] = []

var _by_name: bool = false
# When each frame ends, on the animation's own clock.
var _ends: PackedFloat64Array = []
var _index: int = -1
var _speed: float = 1.0


func _length() -> float:
	var own: SpriteFrames = _pose.sprite.get(&"sprite_frames")
	var total: float = 0.0
	_by_name = own != null and own.has_animation(animation) and own.get_animation_speed(animation) > 0.0
	_ends.clear()
	if _by_name:
		for index: int in own.get_frame_count(animation):
			total += own.get_frame_duration(animation, index) / own.get_animation_speed(animation)
			_ends.append(total)
	elif not pictures.is_empty() or _sheet_has_frames():
		for each: float in seconds:
			total += each
			_ends.append(total)
	_speed = total / duration if duration > 0.0 else 1.0
	return 0.0 if _ends.is_empty() else total / _speed + hold


func _play() -> void:
	var index: int = mini(_ends.bsearch((_age + ROUNDING) * _speed, false), _ends.size() - 1)
	if index < 0:
		return
	_steady_until = INF if index == _ends.size() - 1 else _ends[index] / _speed - ROUNDING
	if index != _index:
		_index = index
		if _by_name:
			_pose.show_frame(get_index(), animation, index)
		elif index < pictures.size():
			_pose.show_frame(get_index(), &"", index, pictures[index])
		else:
			_pose.show_frame(get_index(), &"", frames[index])


func _rest() -> void:
	if _index >= 0:
		_index = -1
		_pose.show_frame(get_index(), &"", -1)


func _sheet_has_frames() -> bool:
	var sheet: Texture2D = _pose.frame.sheet
	if sheet == null or frames.is_empty() or _pose.frame.box.size.abs().floor() != frame_size:
		return false
	var cells: Vector2 = (sheet.get_size() / frame_size).floor()
	return Array(frames).max() < cells.x * cells.y
