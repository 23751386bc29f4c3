## What every effect of a stack has: when it fires, and on which clock. This file is CC0.
## An effect overrides _length() and _play(). A new firing takes the place of the one before.
extends Node

## It needs a step sooner than it had said.
signal woken

const Pose: GDScript = preload("pose.gd")
const ValueTween: GDScript = preload("value_tween.gd")
## So that a frame which falls on a change is on the same side of it at any frame rate.
const ROUNDING: float = 0.00001

@export var enabled: bool = true
## What play() must be called with. With none, it is always on.
@export var event: StringName = &""
## How long after the event it starts, in seconds of its own clock.
@export_range(0.0, 1.0, 0.001, "or_greater") var delay: float = 0.0
## Whether it goes on through a hit-stop and slow motion.
@export var real_time: bool = false
## With no event, the seconds after which it fires again. At 0 it just stays on.
@export_range(0.0, 6.0, 0.001, "or_greater") var every: float = 0.0
@export var random_seed: int = 0

## Whether its step comes after the pose is on the sprite.
var follows: bool = false

var _shared: RefCounted
var _tweens: Array[ValueTween] = []
# Each is the time it starts at, the strength and the direction.
var _waiting: Array[Array] = []
var _playing: bool = false
var _count: int = 0
# The same effect in a crowd that was hit at once. Only the first of them plays.
var _crowd: Array[Node] = []
var _silent: bool = false
# Whether a step has nothing to do but play.
var _plain: bool = false
var _began: float = 0.0
var _age: float = 0.0
var _end: float = 0.0
# Until this age, _play() would change nothing.
var _steady_until: float = 0.0
var _delta: float = 0.0
var _strength: float = 1.0
var _direction: Vector2 = Vector2.RIGHT
var _pose: Pose


func attach(pose: Pose, shared: RefCounted) -> void:
	_pose = pose
	_shared = shared
	_tweens.assign(get_children().filter(func(child: Node) -> bool: return child is ValueTween))
	reset()


func detach() -> void:
	reset()
	_pose = null


## The time is that of its clock at the last step.
func fire(now: float, strength: float, direction: Vector2) -> void:
	_waiting.append([now + delay, strength, direction])
	_plain = false
	_announce(delay, strength)


func reset() -> void:
	_waiting.clear()
	_playing = false
	_plain = false
	_leave_crowd()
	_rewind_tweens()
	_rest()


## Returns the time at which it needs its next step, which is INF if it needs none.
func step(now: float, delta: float) -> float:
	_delta = delta
	_age = now - _began
	if _plain and _age <= _end:
		_play()
		return _began + minf(_steady_until, _end)
	if not _waiting.is_empty():
		_start_what_is_due(now)
	var over: bool = _playing and _age > _end
	if over:
		_age = _end - ROUNDING
		_leave_crowd()
	if over and not _stays():
		_rewind_tweens()
		_rest()
	elif _playing and not _silent:
		for tween: ValueTween in _tweens:
			_set_value(tween.value, tween.at(_age))
		_play()
	_playing = _playing and not over
	_plain = _playing and not _silent and _waiting.is_empty() and _tweens.is_empty()
	var due: float = INF if _waiting.is_empty() else _waiting[0][0] - ROUNDING
	if not _playing or (_end == INF and _is_settled()):
		return due
	return minf(due, _began + (_end if _silent else minf(_steady_until, _end) if _tweens.is_empty() else 0.0))


## The copy that played in its place has been stopped or freed.
func take_over() -> void:
	_silent = false
	woken.emit()


func _start_what_is_due(now: float) -> void:
	while not _waiting.is_empty() and _waiting[0][0] - ROUNDING <= now:
		var due: Array = _waiting.pop_front()
		_began = minf(now, due[0])
		_age = now - _began
		_delta = _delta if _playing else minf(_delta, _age)
		_strength = due[1]
		_direction = due[2]
		_count += 1
		_steady_until = 0.0
		_playing = true
		_rewind_tweens()
		_end = INF if event == &"" and every == 0.0 else _length() + ROUNDING
		_join_crowd()
		_start()
	if _waiting.is_empty() and event == &"" and every > 0.0:
		_waiting.append([_began + every, 1.0, Vector2.RIGHT])
		_announce(every - _age, 1.0)


func _rewind_tweens() -> void:
	for tween: ValueTween in _tweens:
		_set_value(tween.value, tween.start())


func _join_crowd() -> void:
	var likeness: Variant = _likeness()
	if likeness != null:
		_leave_crowd()
		_crowd = _shared.call(&"copies_of", [name, get_viewport(), likeness], _strength)
		_silent = not _crowd.is_empty()
		_crowd.append(self)


func _leave_crowd() -> void:
	if not _crowd.is_empty():
		_crowd.erase(self)
		if not _silent and not _crowd.is_empty():
			_crowd[0].call(&"take_over")
		_crowd = []
		_silent = false


# Godot's generator, seeded for this firing and this draw. It gives a number from -1 to 1.
func _chance(generator: RandomNumberGenerator, draw: int) -> float:
	generator.seed = random_seed + 1000003 * _count + draw
	return generator.randi() / 2147483648.0 - 1.0


# In seconds of its clock.
func _length() -> float:
	return 0.0


# If it acts on what all stacks share, such as the camera: the values that another must have to be a copy of it.
func _likeness() -> Variant:
	return null


# At the event itself, since the game's speed must be known before a frame.
func _announce(_wait: float, _with_strength: float) -> void:
	pass


func _start() -> void:
	pass


# Adds its share to the pose, or draws.
func _play() -> void:
	pass


# It is over, or has never been fired.
func _rest() -> void:
	pass


# Whether it keeps its last state once it is over.
func _stays() -> bool:
	return false


# Whether, being always on, it needs no further step.
func _is_settled() -> bool:
	return false


func _set_value(property: StringName, value: Variant) -> void:
	set(property, value)
