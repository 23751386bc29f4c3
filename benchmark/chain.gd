## A chain of 10,000 segments with momentum. Only its step is timed.
extends Node2D

const SEGMENTS: int = 10_000
const JOINT_LENGTH: float = 4.0
const MOMENTUM: float = 0.5

var _joints: PackedVector2Array = PackedVector2Array()
var _moves: PackedVector2Array = PackedVector2Array()
var _steps: int = 0


func _init() -> void:
	for joint: int in SEGMENTS + 1:
		_joints.append(_head(-joint))
	_moves.resize(SEGMENTS + 1)


func _process(_delta: float) -> void:
	var start: int = Time.get_ticks_usec()
	_steps += 1
	var ahead: Vector2 = _head(_steps)
	_joints[0] = ahead
	for joint: int in range(1, SEGMENTS + 1):
		var before: Vector2 = _joints[joint]
		ahead += (before + MOMENTUM * _moves[joint] - ahead).limit_length(JOINT_LENGTH)
		_moves[joint] = ahead - before
		_joints[joint] = ahead
	set_meta("micros", Time.get_ticks_usec() - start)
	queue_redraw()


func _draw() -> void:
	draw_polyline(_joints, Color.WHITE, 2.0)


func _head(step: int) -> Vector2:
	return Vector2(640.0 + 560.0 * sin(step * 0.011), 360.0 + 320.0 * sin(step * 0.0173))
