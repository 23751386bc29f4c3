## A chain of 10,000 segments with momentum. Only its step is timed.
extends Node2D

const SEGMENTS: int = 10_000
const JOINT_LENGTH: float = 4.0
const MOMENTUM: float = 0.5

var _joints: PackedVector2Array = PackedVector2Array()
var _moves: PackedVector2Array = PackedVector2Array()
var _steps: int = 0
var _follow: Callable


## A tight chain is typed, and leaves the arithmetic to one of the engine's own methods.
func _init(tight: bool) -> void:
	_follow = _follow_tightly if tight else _follow_by_the_rule
	for joint: int in SEGMENTS + 1:
		_joints.append(_head(-joint))
	_moves.resize(SEGMENTS + 1)


func _process(_delta: float) -> void:
	var start: int = Time.get_ticks_usec()
	_steps += 1
	_joints[0] = _head(_steps)
	_follow.call(_joints[0])
	set_meta("micros", Time.get_ticks_usec() - start)
	queue_redraw()


# Without types, as a first draft has it.
func _follow_by_the_rule(ahead) -> void:
	for joint in range(1, SEGMENTS + 1):
		var before = _joints[joint]
		var place = before + _moves[joint] * MOMENTUM
		var to_leader = ahead - place
		var distance = to_leader.length()
		if distance > JOINT_LENGTH:
			place += to_leader * (1.0 - JOINT_LENGTH / distance)
		_moves[joint] = place - before
		_joints[joint] = place
		ahead = place


func _follow_tightly(ahead: Vector2) -> void:
	for joint: int in range(1, SEGMENTS + 1):
		var before: Vector2 = _joints[joint]
		ahead += (before + MOMENTUM * _moves[joint] - ahead).limit_length(JOINT_LENGTH)
		_moves[joint] = ahead - before
		_joints[joint] = ahead


func _draw() -> void:
	draw_polyline(_joints, Color.WHITE, 2.0)


func _head(step: int) -> Vector2:
	return Vector2(640.0 + 560.0 * sin(step * 0.011), 360.0 + 320.0 * sin(step * 0.0173))
