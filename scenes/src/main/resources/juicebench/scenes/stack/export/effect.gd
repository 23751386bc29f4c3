## What every effect of a stack has: when it fires, and on which clock. This file is CC0.
## An effect overrides _length() and _play(). A new firing takes the place of the one before.
extends Node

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

## Whether it needs its steps.
var busy: bool = false
var playing: bool = false
## Whether it needs follow() after the pose is on.
var follows: bool = false

var _pose: Pose
var _shared: RefCounted
var _tweens: Array[ValueTween] = []
# Each is the seconds left, the strength and the direction.
var _waiting: Array[Array] = []
var _age: float = 0.0
var _end: float = 0.0
var _delta: float = 0.0
var _strength: float = 1.0
var _direction: Vector2 = Vector2.RIGHT
var _count: int = 0
# Whether a step has nothing to do but play.
var _plain: bool = false


func attach(pose: Pose, shared: RefCounted) -> void:
	_pose = pose
	_shared = shared
	_tweens.assign(get_children().filter(func(child: Node) -> bool: return child is ValueTween))
	reset()


func detach() -> void:
	reset()
	_pose = null


func fire(strength: float, direction: Vector2) -> void:
	_queue(delay, strength, direction)


func reset() -> void:
	_waiting.clear()
	busy = false
	playing = false
	_plain = false
	for tween: ValueTween in _tweens:
		_set_value(tween.value, tween.start())
	_rest()


## Returns whether it is still busy.
func step(delta: float) -> bool:
	_delta = delta
	_age += delta
	if _plain and _age <= _end:
		_play()
		return true
	_start_what_is_due()
	var over: bool = playing and _age > _end
	if over:
		_age = _end - ROUNDING
	if playing and (not over or _stays()):
		for tween: ValueTween in _tweens:
			_set_value(tween.value, tween.at(_age))
		_play()
	elif over:
		for tween: ValueTween in _tweens:
			_set_value(tween.value, tween.start())
		_rest()
	playing = playing and not over
	_plain = playing and _waiting.is_empty() and _tweens.is_empty()
	busy = not _waiting.is_empty() or (playing and not (_end == INF and _is_settled()))
	return busy


## After the pose is on the sprite.
func follow() -> void:
	pass


func _queue(wait: float, strength: float, direction: Vector2) -> void:
	_waiting.append([wait, strength, direction])
	busy = true
	_plain = false
	_announce(wait, strength)


func _start_what_is_due() -> void:
	var delta: float = _delta
	for entry: Array in _waiting:
		entry[0] -= delta
	while not _waiting.is_empty() and _waiting[0][0] <= ROUNDING:
		var due: Array = _waiting.pop_front()
		_age = maxf(0.0, -due[0])
		_delta = minf(delta, _age)
		_strength = due[1]
		_direction = due[2]
		_count += 1
		playing = true
		for tween: ValueTween in _tweens:
			_set_value(tween.value, tween.start())
		_end = INF if event == &"" and every == 0.0 else _length() + ROUNDING
		_start()
	if _waiting.is_empty() and event == &"" and every > 0.0:
		_queue(every - _age, 1.0, Vector2.RIGHT)


# Godot's generator, seeded for this firing and this draw. It gives a number from -1 to 1.
func _chance(generator: RandomNumberGenerator, draw: int) -> float:
	generator.seed = random_seed + 1000003 * _count + draw
	return generator.randi() / 2147483648.0 - 1.0


# In seconds of its clock.
func _length() -> float:
	return 0.0


# At the event itself, since the game's speed must be known before a frame.
func _announce(_wait: float, _with_strength: float) -> void:
	pass


func _start() -> void:
	pass


# Adds its share to the pose.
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
