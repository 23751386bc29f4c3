## The courier's walk, jump and landing. It follows the player that it is under, and never moves it. This file is CC0.
extends Node3D

const Player: GDScript = preload("rigid_player.gd")

const STRIDE: float = 2.1
const STIFFNESS: float = 520.0
const DAMPING: float = 22.0
const PUFF_SECONDS: float = 0.4

var _seconds: float = 0.0
var _strides: float = 0.0
# Each from 0 to 1: how much it walks, and how much it is in the air.
var _pace: float = 0.0
var _aloft: float = 0.0
var _idle: float = INF
var _fall_speed: float = 0.0
# The share of its height that it has lost, on a spring.
var _squash: float = 0.0
var _squash_speed: float = 0.0
var _blink_at: float = randf_range(0.5, 3.0)

@onready var _player: Player = get_parent()
@onready var _torso: Node3D = $Torso
@onready var _head: Node3D = $Torso/Head
@onready var _eyes: Node3D = $Torso/Head/Eyes
@onready var _legs: Array[Node3D] = [$RightLeg, $LeftLeg]
@onready var _arms: Array[Node3D] = [$Torso/RightArm, $Torso/LeftArm]
@onready var _puff: MeshInstance3D = $Puff
@onready var _torso_y: float = _torso.position.y


func _physics_process(delta: float) -> void:
	_seconds += delta
	var walk: Vector3 = _player.walk * _player.walk_speed
	var footfalls: int = int(2.0 * _strides)
	_strides += walk.length() * delta / STRIDE
	_pace = _eased(_pace, signf(walk.length()), 0.06, delta)
	_aloft = _eased(_aloft, float(not _player.grounded), 0.05, delta)
	_idle = 0.0 if walk != Vector3.ZERO else _idle + delta
	if _player.grounded and _fall_speed > 3.0:
		_land()
	elif _player.grounded and int(2.0 * _strides) > footfalls:
		_raise_dust(Vector3.ZERO, Vector3(-0.05 * walk.x, 0.3, -0.05 * walk.z), 0.15)
	_fall_speed = 0.0 if _player.grounded else -_player.linear_velocity.y
	_squash_speed += (STIFFNESS * (-minf(0.14, absf(_fall_speed) / 70.0) - _squash) - DAMPING * _squash_speed) * delta
	_squash += _squash_speed * delta
	_pose(delta)


func _pose(delta: float) -> void:
	var stride: float = sin(TAU * _strides)
	var swing: float = _pace * (1.0 - _aloft) * stride + 0.7 * _aloft
	var height: float = maxf(0.1, 1.0 - _squash)
	scale = Vector3(1.0 / sqrt(height), height, 1.0 / sqrt(height))
	_torso.position.y = _torso_y + 0.07 * _pace * absf(stride) + 0.012 * sin(3.0 * _seconds)
	_torso.rotation_degrees.x = 9.0 * _pace
	_head.rotation.y = _eased(_head.rotation.y, _towards_camera() if _idle >= 1.0 / 3.0 else 0.0, 0.1, delta)
	if _seconds > _blink_at + 0.12:
		_blink_at += randf_range(1.0, 5.0)
	_eyes.scale.y = 0.15 if _seconds > _blink_at else 1.0
	for index: int in 2:
		var side: float = 2.0 * index - 1.0
		_legs[index].rotation_degrees.x = -55.0 * side * swing
		_arms[index].basis = (
				Basis(Vector3.BACK, deg_to_rad(side * (12.0 + 105.0 * _aloft)))
				* Basis(Vector3.RIGHT, deg_to_rad(60.0 * side * swing * (1.0 - _aloft))))


func _towards_camera() -> float:
	var camera: Camera3D = get_viewport().get_camera_3d()
	if camera == null:
		return 0.0
	var back: Vector3 = _player.global_basis.inverse() * camera.global_basis.z
	return clampf(atan2(back.x, back.z), deg_to_rad(-70.0), deg_to_rad(70.0))


func _land() -> void:
	_squash_speed += minf(11.0, 0.9 * _fall_speed)
	var first: float = randf()
	for index: int in 6:
		var outwards: Vector3 = Vector3(0.0, 0.21, 0.98).rotated(Vector3.UP, TAU * (index + first) / 6.0)
		_raise_dust(0.3 * outwards, 0.7 * outwards, 0.14 if index % 2 else 0.2)


func _raise_dust(from: Vector3, drift: Vector3, size: float) -> void:
	var puff: MeshInstance3D = _puff.duplicate()
	puff.top_level = true
	puff.transform = Transform3D(Basis.from_scale(Vector3.ONE * size), global_position + from)
	puff.show()
	add_child(puff)
	var tween: Tween = puff.create_tween().set_parallel().set_trans(Tween.TRANS_QUAD)
	tween.set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	tween.tween_property(puff, "position", puff.position + drift, PUFF_SECONDS).set_ease(Tween.EASE_OUT)
	tween.tween_property(puff, "scale", Vector3.ONE * 0.001, PUFF_SECONDS).set_ease(Tween.EASE_IN)
	tween.finished.connect(puff.queue_free)


func _eased(value: float, goal: float, lag: float, delta: float) -> float:
	return lerpf(goal, value, exp(-delta / lag))
