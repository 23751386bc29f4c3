## A damped spring that is pulled to 1 and let go. It is solved exactly, so any frame rate gives one curve. This file is CC0.
extends RefCounted

## It counts as still after nine halvings.
const SETTLED: float = 6.238324625039508

## The seconds after which it is exactly 0.
var settles: float = 1.0

var _decay: float
var _rate: float
var _swings: bool
var _left_at_the_end: float


## The stiffness is in 1/s², and the damping in 1/s.
func tune(stiffness: float, damping: float) -> void:
	_decay = damping / 2.0
	_swings = stiffness >= _decay * _decay
	_rate = maxf(0.0001, sqrt(absf(stiffness - _decay * _decay)))
	settles = SETTLED / (_decay if _swings else _decay - _rate)
	_left_at_the_end = 0.0
	_left_at_the_end = at(settles * (1.0 - 1e-12))


## To settle in a second. With a bounce of 0 it does not overshoot, and towards 1 it rings.
func tune_bounce(bounce: float) -> void:
	tune(pow(SETTLED / (1.0 - bounce), 2.0), 2.0 * SETTLED)


## What would be left at the end is taken off on the way, so that it does not snap.
func at(age: float) -> float:
	if age >= settles:
		return 0.0
	var ratio: float = _decay / _rate
	if _swings:
		return exp(-_decay * age) * (cos(_rate * age) + ratio * sin(_rate * age)) - _left_at_the_end * age / settles
	var free: float = (1.0 + ratio) * exp((_rate - _decay) * age) + (1.0 - ratio) * exp((-_rate - _decay) * age)
	return free / 2.0 - _left_at_the_end * age / settles
