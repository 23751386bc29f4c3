## What a stack's effects make of its sprite in one frame. This file is CC0.
## The pose goes on after the game's scripts have run, and is lifted before they run again. So they read and write their
## own position and scale, as if there were no effect.
extends RefCounted

const SpriteFrame: GDScript = preload("sprite_frame.gd")

var sprite: Node2D
var material: ShaderMaterial
## The frame that shows, which an animation effect may have chosen.
var frame: SpriteFrame = SpriteFrame.new()

# The effects add to these. Distances are in the art's pixels, along the world's axes.
var offset: Vector2 = Vector2.ZERO
var height: float = 1.0
var size: float = 1.0
var turn: float = 0.0
var camera: Vector2 = Vector2.ZERO
var zoom: float = 1.0

## How many effects need the merged material now.
var looks: int = 0
var look_changed: bool = false
## The frame in place of the sprite's own, while shown_frame is not negative.
var shown_animation: StringName = &""
var shown_frame: int = -1
## That frame's picture, if the sprite does not have it.
var shown_picture: Texture2D

## From the sprite to the world, as the game has it.
var at_rest: Transform2D = Transform2D.IDENTITY
## How many of the world's pixels one of the art's covers.
var unit: float = 1.0
## In the sprite's pixels.
var middle: Vector2 = Vector2.ZERO
var feet: Vector2 = Vector2.ZERO

var _body: Rect2
# By each effect's place in the stack, the animation, the frame and the picture that it shows.
var _shown: Dictionary = {}
var _viewport: Viewport
var _interpolated: bool
var _moved: bool = false
var _shaped: bool = false
var _turned: bool = false
var _rest_position: Vector2
var _rest_scale: Vector2
var _rest_rotation: float
var _shown_position: Vector2
var _shown_scale: Vector2
var _shown_rotation: float


func _init(of: Node2D, body: Rect2, merged: ShaderMaterial) -> void:
	sprite = of
	material = merged
	_body = body
	_viewport = of.get_viewport()
	_interpolated = of.get_tree().get(&"physics_interpolation") == true
	read_frame()


## What the game has made of a value while ours was in its place: it may have set it, added to it, or mirrored it.
static func games_own(now: float, shown: float, rest: float) -> float:
	if now == shown or now == -shown:
		return rest if now == shown else -rest
	return rest + now - shown if 2.0 * absf(now - shown) < absf(now - rest) else now


static func games_own_pair(now: Vector2, shown: Vector2, rest: Vector2) -> Vector2:
	return Vector2(games_own(now.x, shown.x, rest.x), games_own(now.y, shown.y, rest.y))


func need_look(needed: bool) -> void:
	looks += 1 if needed else -1
	look_changed = look_changed or looks == (1 if needed else 0)


## With a negative index, that effect shows none. Of several, the last in the stack counts.
func show_frame(place: int, animation: StringName, index: int, picture: Texture2D = null) -> void:
	if (index < 0) == _shown.has(place):
		need_look(index >= 0)
	if index < 0:
		_shown.erase(place)
	else:
		_shown[place] = [animation, index, picture]
	var last: Array = [&"", -1, null] if _shown.is_empty() else _shown[_shown.keys().max()]
	shown_animation = last[0]
	shown_frame = last[1]
	shown_picture = last[2]
	look_changed = true


func read_frame() -> void:
	if shown_picture == null:
		frame.read(sprite, shown_animation, shown_frame)
	else:
		frame.read_picture(sprite, shown_picture)
	middle = frame.box.position + frame.box.size * _body.get_center()
	feet = frame.box.position + frame.box.size * Vector2(_body.get_center().x, _body.end.y)


## From the middle of the body, in the art's pixels and facing as the art does, to the world.
func body_to_world() -> Transform2D:
	return sprite.global_transform * Transform2D(0.0, frame.box.size.sign(), 0.0, middle)


## It calls getters and setters, which take half the time that properties do.
func apply(shared: RefCounted) -> void:
	at_rest = sprite.get_global_transform()
	unit = at_rest.y.length()
	var side: float = at_rest.determinant()
	_shaped = height != 1.0 or size != 1.0 or turn != 0.0
	_moved = (_shaped or offset != Vector2.ZERO) and side != 0.0
	if _moved:
		var own: Transform2D = sprite.get_transform()
		var shift: Vector2 = Vector2.ZERO if offset == Vector2.ZERO else at_rest.affine_inverse().basis_xform(offset * unit)
		if _shaped:
			var stretch: Vector2 = Vector2(size / height, size * height)
			var pivot: Vector2 = (feet - middle) * size - feet * stretch
			_rest_scale = sprite.get_scale()
			_shown_scale = _rest_scale * stretch
			sprite.set_scale(_shown_scale)
			_turned = turn != 0.0
			if _turned:
				pivot = pivot.rotated(turn if side > 0.0 else -turn)
				_rest_rotation = sprite.rotation
				sprite.rotation += turn if side * own.determinant() > 0.0 else -turn
				_shown_rotation = sprite.rotation
			shift += middle + pivot
		_rest_position = own.origin
		_shown_position = own * shift
		sprite.set_position(_shown_position)
		if _interpolated:
			# Or Godot would blend the pose with the lifted one of the last physics tick.
			sprite.call(&"reset_physics_interpolation")
	if camera != Vector2.ZERO or zoom != 1.0:
		shared.call(&"push", self, _viewport, camera * unit, zoom)
	shared.call(&"report", self)
	clear()


func clear() -> void:
	offset = Vector2.ZERO
	height = 1.0
	size = 1.0
	turn = 0.0
	camera = Vector2.ZERO
	zoom = 1.0


func lift() -> void:
	if not _moved:
		return
	_moved = false
	var now: Vector2 = sprite.get_position()
	sprite.set_position(_rest_position if now == _shown_position else games_own_pair(now, _shown_position, _rest_position))
	if _shaped:
		now = sprite.get_scale()
		sprite.set_scale(_rest_scale if now == _shown_scale else games_own_pair(now, _shown_scale, _rest_scale))
		if _turned:
			sprite.rotation = games_own(sprite.rotation, _shown_rotation, _rest_rotation)
