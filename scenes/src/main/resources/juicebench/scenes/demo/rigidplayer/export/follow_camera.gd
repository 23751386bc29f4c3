## Follows a body with a lag, and rises over whatever would hide it. This file is CC0.
extends Camera3D

const HALF_HEIGHT: float = 0.85
const NEAREST: float = 1.8
# The furthest that it falls behind, as a share of its distance.
const LEASH: float = 0.17
const RISES: Array[float] = [0.0, 15.0, 30.0, 50.0, 85.0]

## Without one, it follows its parent.
@export var target: Node3D
## Round the target, in degrees.
@export_range(-180.0, 180.0) var yaw: float = -14.0
## How far it looks down, in degrees.
@export_range(2.0, 85.0) var pitch: float = 18.0
## In metres.
@export_range(3.0, 34.0, 0.1, "or_less", "or_greater") var distance: float = 13.0
## How long it takes to cover two thirds of the way, in seconds.
@export_range(0.0, 1.5) var lag: float = 0.22
## A drag with the mouse orbits, and the wheel zooms.
@export var reads_mouse: bool = true

var _followed: Vector3 = Vector3.INF
var _rise: float = 0.0
# The share of its distance that is free.
var _clear: float = 1.0


func _ready() -> void:
	top_level = true
	if target == null:
		target = get_parent() as Node3D


func _unhandled_input(event: InputEvent) -> void:
	var drag: InputEventMouseMotion = event as InputEventMouseMotion
	var wheel: InputEventMouseButton = event as InputEventMouseButton
	if reads_mouse and drag != null and drag.button_mask & MOUSE_BUTTON_MASK_LEFT:
		yaw -= 0.3 * drag.relative.x
		pitch = clampf(pitch + 0.3 * drag.relative.y, 2.0, 85.0)
	elif reads_mouse and wheel != null and wheel.pressed:
		var notches: int = int(wheel.button_index == MOUSE_BUTTON_WHEEL_DOWN) - int(wheel.button_index == MOUSE_BUTTON_WHEEL_UP)
		distance = clampf(distance * pow(1.12, notches), 3.0, 34.0)


func _physics_process(delta: float) -> void:
	if not is_instance_valid(target):
		return
	var goal: Vector3 = target.global_position
	var gap: Vector3 = goal - _followed if _followed.is_finite() else Vector3.ZERO
	# It rises and falls more slowly, so that a jump does not jerk the view.
	var left: Vector3 = gap * Vector3(_kept(lag, delta), _kept(2.5 * lag, delta), _kept(lag, delta))
	_followed = goal - left.limit_length(maxf(LEASH * _clear * distance, gap.length() - 30.0 * delta))
	_keep_in_sight(goal + Vector3.UP * 0.8 * HALF_HEIGHT, delta)
	var share: float = maxf(minf(1.0, NEAREST / distance), _clear)
	look_at_from_position(_followed.lerp(_eye(_rise), share), _followed.lerp(_focus(_rise), share))


# Under a roof, where rising cannot help, it comes closer.
func _keep_in_sight(face: Vector3, delta: float) -> void:
	var needed: float = -1.0
	for rise: float in RISES:
		if _clearance(face, _eye(rise)) == 1.0:
			needed = rise
			break
	_rise = lerpf(maxf(0.0, needed), _rise, _kept(0.18 if needed > _rise else 0.5, delta))
	var wanted: float = 1.0 if needed >= 0.0 else 0.9 * _clearance(face, _eye(_rise))
	_clear = lerpf(wanted, _clear, _kept(0.08 if wanted < _clear else 0.4, delta))


func _clearance(from: Vector3, to: Vector3) -> float:
	var ray: PhysicsRayQueryParameters3D = PhysicsRayQueryParameters3D.create(from, to)
	if target is CollisionObject3D:
		ray.exclude = [(target as CollisionObject3D).get_rid()]
	var hit: Dictionary = get_world_3d().direct_space_state.intersect_ray(ray)
	return 1.0 if hit.is_empty() else from.distance_to(hit["position"]) / from.distance_to(to)


# From further off it looks above the target, to take in more of the level.
func _focus(rise: float) -> Vector3:
	return _followed + Vector3.UP * 0.15 * minf(16.0, distance) * cos(_angle(rise))


func _eye(rise: float) -> Vector3:
	return _focus(rise) + Basis.from_euler(Vector3(-_angle(rise), deg_to_rad(yaw), 0.0)).z * distance


func _angle(rise: float) -> float:
	return deg_to_rad(minf(85.0, pitch + rise))


func _kept(seconds: float, delta: float) -> float:
	return exp(-delta / maxf(seconds, 0.0001))
