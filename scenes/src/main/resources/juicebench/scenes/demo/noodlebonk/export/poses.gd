## Chooses the body's pose, after "How I made the look of Noodlebonks" by ggauroras. This file is CC0.
## Each jump goes to the other wiggle. Grounded and nearly level, it rests. The fades' times are on the transitions.
extends AnimationTree

## How far from level it may lie and still rest, in degrees.
@export_range(0.0, 180.0, 0.1) var rest_angle: float = 30.0

## The shares of rest, wiggle up and wiggle down. The poses animate it.
var weights: Vector3 = Vector3(1.0, 0.0, 0.0)

var _wiggle: StringName = &"wiggle_down"
var _jumped: bool = false

@onready var _playback: AnimationNodeStateMachinePlayback = get("parameters/playback")


func _ready() -> void:
	_playback.start(&"rest")
	advance(0.0)


func jump() -> void:
	_wiggle = &"wiggle_down" if _wiggle == &"wiggle_up" else &"wiggle_up"
	_jumped = true


func step(grounded: bool, body_angle: float, delta: float) -> void:
	advance(delta)
	if grounded and absf(wrapf(body_angle, -180.0, 180.0)) <= rest_angle:
		_request(&"rest")
	if _jumped:
		_request(_wiggle)
		_jumped = false


func _request(pose: StringName) -> void:
	if _playback.get_current_node() != pose or not _playback.get_travel_path().is_empty():
		_playback.travel(pose)
		# The state machine would take one step to notice, and another to show a cut.
		advance(0.0)
		advance(0.0)
