## Screen shake, after The Shaggy Dev's "Bite-sized Godot: Better screen shake". This file is CC0.
## Call hit() on an impact. It moves only the offset and the rotation, so the camera can still follow and pan.
extends Camera2D

## The strength that a hit starts at, in pixels.
@export_range(0.0, 200.0, 0.1, "or_greater") var strength: float = 60.0
## Each 1/60 s takes decay / 60 of the strength.
@export_range(0.0, 59.0, 0.01) var decay: float = 5.0
## The comfort setting to offer players.
@export_range(0.0, 1.0) var intensity: float = 1.0
## How far a hit may turn the camera, in degrees. It needs Ignore Rotation off.
@export_range(0.0, 15.0, 0.1, "or_greater") var roll: float = 0.0
## Adds a hit to what is left of the last, instead of replacing it.
@export var hits_add_up: bool = false

@export_group("Baked path")
## Follows the very path that was tuned. With none, the values under Own path make one of the same character.
@export var use_baked_path: bool = true
## x, y and roll at strength 1, for each 1/60 s.
@export var baked_path: PackedVector3Array
## Whether its end leads back into its start. If not, it runs to and fro.
@export var baked_path_closes: bool = false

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


func hit() -> void:
	_level = _level + 1.0 if hits_add_up else 1.0


func _physics_process(delta: float) -> void:
	step(delta)


func step(delta: float) -> void:
	_level *= pow(1.0 - decay / 60.0, 60.0 * delta)
	_seconds += delta
	var baked: bool = use_baked_path and baked_path.size() > 1
	var push: Vector3 = (_on_baked_path() if baked else _on_own_path()) * _level * intensity
	offset = Vector2(push.x, push.y) * strength
	rotation_degrees = push.z * roll


func _on_baked_path() -> Vector3:
	var count: int = baked_path.size()
	var ticks: float = _seconds * 60.0 - 1.0
	var at: float = fposmod(ticks, count) if baked_path_closes else pingpong(ticks, count - 1)
	return baked_path[int(at) % count].lerp(baked_path[(int(at) + 1) % count], at - floorf(at))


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
