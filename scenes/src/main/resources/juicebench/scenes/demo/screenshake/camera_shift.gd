## Adds an offset and a roll to a camera. It takes them off before the game's scripts run, and puts them back before
## each frame is drawn. So a script that moves the camera neither wipes the shake out nor builds on it.
extends Node

## Before any script of the game.
const FIRST: int = -1000000
## The shifts that a camera has now, in the order that they were put on.
const APPLIED: StringName = &"_shake_shifts"

var _camera: Camera2D
var _offset: Vector2
var _roll: float
# The camera's offset and rotation before the shift, and with it. z is the rotation.
var _rest: Vector3
var _shown: Vector3
# Whether Ignore Rotation is off only for the roll.
var _upright: bool = false


func _init() -> void:
	process_priority = FIRST
	process_physics_priority = FIRST


func _enter_tree() -> void:
	RenderingServer.frame_pre_draw.connect(_apply)


func _exit_tree() -> void:
	RenderingServer.frame_pre_draw.disconnect(_apply)
	release()


func _process(_delta: float) -> void:
	_lift()


func _physics_process(_delta: float) -> void:
	_lift()


## The roll is in radians.
func hold(camera: Camera2D, offset: Vector2, roll: float) -> void:
	_lift()
	_camera = camera
	_offset = offset
	_roll = roll
	_apply()


func release() -> void:
	_lift()
	_camera = null


func _apply() -> void:
	if not is_instance_valid(_camera):
		return
	_lift()
	_rest = _now()
	_upright = _roll != 0.0 and _camera.ignore_rotation
	var turn: float = _upright_rotation() if _upright else _rest.z + _roll
	_move(Vector3(_rest.x + _offset.x, _rest.y + _offset.y, turn), _camera.ignore_rotation and not _upright)
	_shown = _now()
	_camera.set_meta(APPLIED, _applied() + [self])


func _lift() -> void:
	if not is_instance_valid(_camera) or not _applied().has(self):
		return
	var applied: Array = _applied()
	while applied.back() != self:
		(applied.back() as Node).call(&"_lift")
	applied.pop_back()
	if applied.is_empty():
		_camera.remove_meta(APPLIED)
	# An input handler or a signal may have changed the camera meanwhile. A small step was added to the shaken value.
	var now: Vector3 = _now()
	for axis: int in 3:
		var added: float = now[axis] - _shown[axis]
		now[axis] = _rest[axis] + added if 2.0 * absf(added) <= absf(now[axis] - _rest[axis]) else now[axis]
	_move(now, _camera.ignore_rotation or _upright)


func _applied() -> Array:
	return _camera.get_meta(APPLIED, [])


# The offset goes last, since it makes the camera show the rotation too.
func _move(to: Vector3, ignores_rotation: bool) -> void:
	var smoothed: bool = _is_smoothed()
	var wanted: Vector2 = _looked_at() + Vector2(to.x, to.y) - _camera.offset if smoothed else Vector2.ZERO
	_camera.rotation = to.z
	_camera.ignore_rotation = ignores_rotation
	_camera.offset = Vector2(to.x, to.y)
	if smoothed:
		# On each change, Godot shows such a camera one step ahead of where it is.
		var view: Viewport = _camera.get_viewport()
		view.canvas_transform = view.canvas_transform.translated_local(_looked_at() - wanted)


# With physics interpolation, the view does not follow a change until the next step.
func _is_smoothed() -> bool:
	return (_camera.position_smoothing_enabled and _camera.is_inside_tree()
			and _camera.get_viewport().get_camera_2d() == _camera and not _camera.get_tree().get(&"physics_interpolation"))


func _looked_at() -> Vector2:
	var centred: bool = _camera.anchor_mode == Camera2D.ANCHOR_MODE_DRAG_CENTER
	return _camera.get_canvas_transform().affine_inverse() * (_camera.get_viewport_rect().size * (0.5 if centred else 0.0))


# A camera that ignores rotation must show the roll alone, however its parent is turned or mirrored.
func _upright_rotation() -> float:
	var across: Vector2 = Vector2.from_angle(_roll) * signf(_camera.scale.x)
	if _camera.is_inside_tree():
		across = (_camera.transform * _camera.global_transform.affine_inverse()).basis_xform(across)
	return across.angle()


func _now() -> Vector3:
	return Vector3(_camera.offset.x, _camera.offset.y, _camera.rotation)
