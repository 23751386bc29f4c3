## Animates one value of its parent. A script for the value's type adds From and To. This file is CC0.
extends Node

const Spring: GDScript = preload("spring.gd")
const ROUNDING: float = 0.00001

## The property or the uniform.
@export var value: StringName = &""
## In seconds, one way.
@export_range(0.001, 3.0, 0.001, "or_greater") var duration: float = 0.5
## After an event, once goes back to the start when its effect ends, and hold stays at the end until stop().
@export_enum("once", "hold", "loop", "ping_pong") var repeat: String = "once"
@export var transition: Tween.TransitionType = Tween.TRANS_LINEAR
@export var side: Tween.EaseType = Tween.EASE_IN_OUT
## If it is not negative, a damped spring with this bounce takes the transition's place.
@export_range(-1.0, 0.95, 0.01) var bounce: float = -1.0
## If it is set, it takes the transition's place.
@export var curve: Curve
## What a number stays within when it overshoots.
@export var limits: Vector2 = Vector2(-1.0e9, 1.0e9)

var _spring: Spring


func start() -> Variant:
	return get(&"from")


func length() -> float:
	return INF if repeat == "loop" or repeat == "ping_pong" else duration


func at(age: float) -> Variant:
	var first: Variant = get(&"from")
	var now: Variant = lerp(first, get(&"to"), _share(age / duration))
	if first is float or first is int:
		var number: float = now
		number = clampf(number, limits.x, limits.y)
		if first is int:
			return roundi(number)
		return number
	return now


func _share(rounds: float) -> float:
	var time: float = 1.0 if rounds > 1.0 - ROUNDING else rounds
	if repeat == "loop":
		time = maxf(0.0, rounds - floorf(rounds + ROUNDING))
	elif repeat == "ping_pong":
		time = pingpong(rounds, 1.0)
	if curve != null:
		return curve.sample(time)
	if time <= 0.0 or time >= 1.0:
		return time
	if bounce < 0.0:
		return Tween.interpolate_value(0.0, 1.0, time, 1.0, transition, side)
	if _spring == null:
		_spring = Spring.new()
	_spring.tune_bounce(bounce)
	return 1.0 - _spring.at(time)
