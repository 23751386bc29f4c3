## Screen shake, after The Shaggy Dev's "Bite-sized Godot: Better screen shake". This file is CC0.
## Call hit() on an impact. It adds to the camera's own offset and rotation, and leaves both as it found them, so the
## camera can still follow and pan. It needs no other file.
## Put shake.gd on a node under a Camera2D, or shake_camera.gd on one that has no script.
extends Node

const CameraShift: GDScript = preload("camera_shift.gd")
const BakedPath: GDScript = preload("baked_path.gd")

## A shake of fewer pixels and degrees than this is over.
const STILL: float = 0.001
## The share of a hit's throw that is left after 1/60 s.
const THROW_KEPT: float = 0.7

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
## Rounds the offset, which keeps pixel art sharp.
@export var whole_pixels: bool = false
## Pixels are the screen's, as when it was tuned. Without it they are the world's, which the camera's zoom enlarges.
@export var ignore_zoom: bool = true

@export_group("Hit", "hit_")
## For a hit() that is given no force.
@export_range(0.0, 3.0, 0.01, "or_greater") var hit_strength: float = 1.0
## For a hit() that is given no direction.
@export var hit_direction: Vector2 = Vector2(0, 0)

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
var _path: BakedPath = BakedPath.new()
var _shift: CameraShift
# The last hit's direction, no longer than 1, and the share of the offset that is still its throw.
var _aim: Vector2 = Vector2.ZERO
var _thrown: float = 0.0


## [param force] multiplies the strength. Unless hits add up, a hit that is weaker than what is left changes nothing.
## The camera is thrown along [param direction], and shakes on that line. One shorter than 1 only leans the shake.
func hit(force: float = hit_strength, direction: Vector2 = hit_direction) -> void:
	if force <= 0.0 or (not hits_add_up and force < _level):
		return
	_level = _level + force if hits_add_up else force
	_aim = direction.limit_length(1.0)
	_thrown = force / _level


func _physics_process(delta: float) -> void:
	step(delta)


func step(delta: float) -> void:
	if _shift == null:
		_shift = CameraShift.new()
		add_child(_shift, false, INTERNAL_MODE_BACK)
	_level *= pow(1.0 - decay / 60.0, 60.0 * delta)
	_seconds += delta
	if _level * maxf(absf(strength), absf(roll)) < STILL:
		_level = 0.0
	var camera: Camera2D = _find_camera() if _level > 0.0 else null
	if camera == null:
		_shift.release()
		return
	var drawn: Vector3 = _path.at(_seconds) if use_baked_path else _on_own_path()
	var push: Vector2 = Vector2(drawn.x, drawn.y) * (1.0 - _aim.length()) + _aim * lerpf(drawn.x, 1.0, _thrown)
	push *= intensity * _level * strength
	if whole_pixels:
		push = push.round()
	if ignore_zoom:
		push /= camera.zoom.abs()
	_shift.hold(camera, push, deg_to_rad(drawn.z * intensity * _level * roll))
	_thrown *= pow(THROW_KEPT, 60.0 * delta)


# This node, or the nearest camera above it, or else the one that is in use.
func _find_camera() -> Camera2D:
	var node: Node = self
	while node != null and not node is Camera2D:
		node = node.get_parent()
	return get_viewport().get_camera_2d() if node == null and is_inside_tree() else node as Camera2D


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
