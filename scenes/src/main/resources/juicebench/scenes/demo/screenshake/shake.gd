## Screen shake, after The Shaggy Dev's "Bite-sized Godot: Better screen shake". This file is CC0.
## Call hit() on an impact. It adds to the camera's own offset and rotation, and leaves both as it found them, so the
## camera can still follow and pan. It needs no other file, and works on any Camera2D.
extends Camera2D

## A shake of fewer pixels and degrees than this is over.
const STILL: float = 0.001

## The strength that a hit starts at, in pixels.
@export_range(0.0, 200.0, 0.1, "or_greater") var strength: float = 60.0
## Each 1/60 s takes decay / 60 of the strength.
@export_range(0.0, 59.0, 0.01) var decay: float = 5.0
## The comfort setting to offer players.
@export_range(0.0, 1.0) var intensity: float = 1.0
## How far a hit may turn the camera, in degrees.
@export_range(0.0, 15.0, 0.1, "or_greater") var roll: float = 0.0
## Adds a hit to what is left of the last, instead of replacing it.
@export var hits_add_up: bool = false

@export_group("Baked path")
## Follows the very path that was tuned. Without it, the values under Own path make one of the same character.
@export var use_baked_path: bool = true

@export_group("Own path")
## Jumps on every tick, instead of following smooth noise.
@export var random: bool = false
## How fast the cursor moves through the noise.
@export var speed: float = 30.0
## The size of the noise's largest features.
@export var period: float = 2.0
@export_range(1, 9) var octaves: int = 3

# The strength, as a share of what a hit starts at.
var _level: float = 0.0
var _seconds: float = 0.0
var _noise: FastNoiseLite = FastNoiseLite.new()
var _path: PackedFloat32Array = Marshalls.base64_to_raw(BAKED_PATH.strip_escapes()).to_float32_array()
# What the game has made of the offset and the rotation, and what they were last set to here. z is the rotation.
var _rest: Vector3 = Vector3.ZERO
var _shown: Vector3 = Vector3.ZERO
var _shaking: bool = false
var _roll_now: float = 0.0
# Whether Ignore Rotation is off only for the roll.
var _upright: bool = false


func hit() -> void:
	_level = _level + 1.0 if hits_add_up else 1.0


func _physics_process(delta: float) -> void:
	step(delta)


func _process(_delta: float) -> void:
	# The parent may turn between two steps, and after this node has had its turn.
	if _upright:
		_keep_upright.call_deferred()


func step(delta: float) -> void:
	_level *= pow(1.0 - decay / 60.0, 60.0 * delta)
	_seconds += delta
	if _level * maxf(absf(strength), absf(roll)) < STILL:
		_level = 0.0
	if _level == 0.0 and not _shaking:
		return
	var push: Vector3 = (_on_baked_path() if use_baked_path else _on_own_path()) * _level * intensity
	_show(Vector2(push.x, push.y) * strength, deg_to_rad(push.z * roll))
	_shaking = _level > 0.0


func _show(shift: Vector2, turn: float) -> void:
	_follow_game()
	offset = Vector2(_rest.x, _rest.y) + shift
	_roll_now = turn
	if turn != 0.0 and ignore_rotation:
		_upright = true
		ignore_rotation = false
	elif turn == 0.0 and _upright:
		_upright = false
		ignore_rotation = true
	rotation = _upright_rotation() if _upright else _rest.z + turn
	_shown = _now()


func _keep_upright() -> void:
	if _upright:
		_follow_game()
		rotation = _upright_rotation()
		_shown = _now()


# The game may change either in the middle of a shake. A small step from the shaken value was added to it.
func _follow_game() -> void:
	var now: Vector3 = _now()
	for axis: int in 3:
		var added: float = now[axis] - _shown[axis]
		if not _shaking or 2.0 * absf(added) > absf(now[axis] - _rest[axis]):
			_rest[axis] = now[axis]
		else:
			_rest[axis] += added


# A camera that ignores rotation must show the roll alone, however its parent is turned or mirrored.
func _upright_rotation() -> float:
	var across: Vector2 = Vector2.from_angle(_roll_now) * signf(scale.x)
	if is_inside_tree():
		across = (transform * global_transform.affine_inverse()).basis_xform(across)
	return across.angle()


func _now() -> Vector3:
	return Vector3(offset.x, offset.y, rotation)


func _on_baked_path() -> Vector3:
	var count: int = roundi(_path.size() / 3.0)
	var ticks: float = _seconds * 60.0 - 1.0
	var at: float = fposmod(ticks, count) if BAKED_PATH_CLOSES else pingpong(ticks, count - 1)
	return _baked(int(at) % count).lerp(_baked((int(at) + 1) % count), at - floorf(at))


func _baked(tick: int) -> Vector3:
	return Vector3(_path[3 * tick], _path[3 * tick + 1], _path[3 * tick + 2])


func _on_own_path() -> Vector3:
	if random:
		return Vector3(randf_range(-1.0, 1.0), randf_range(-1.0, 1.0), randf_range(-1.0, 1.0))
	# These two factors give Godot 4's noise the size and the strength of Godot 3's.
	_noise.frequency = 0.57 / period
	_noise.fractal_octaves = octaves
	var cursor: float = _seconds * speed
	var lane: float = 99.0 * maxf(1.0, period)
	return 0.885 * Vector3(
			_noise.get_noise_2d(1.0, cursor),
			_noise.get_noise_2d(1.0 + lane, cursor),
			_noise.get_noise_2d(1.0 + 2.0 * lane, cursor))


# Whether the path's end leads back into its start. If not, it runs to and fro.
const BAKED_PATH_CLOSES: bool = false
# x, y and roll at strength 1 for each 1/60 s, as 32-bit floats in Base64.
const BAKED_PATH: String = ""
