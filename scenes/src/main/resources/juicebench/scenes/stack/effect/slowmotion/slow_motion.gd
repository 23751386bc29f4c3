## Slow motion: the game's speed falls evenly, stays low, and rises again. Its times are real seconds. This file is CC0.
extends "effect.gd"

## The game's speed at the slowest.
@export_range(0.02, 1.0, 0.01) var scale: float = 0.2
@export_range(0.0, 1.0, 0.001, "or_greater") var ease_in: float = 0.15
@export_range(0.0, 2.0, 0.001, "or_greater") var hold: float = 0.4
@export_range(0.0, 1.0, 0.001, "or_greater") var ease_out: float = 0.3


func _length() -> float:
	return ease_in + hold + ease_out


func _announce(wait: float, strength: float) -> void:
	_shared.call(&"slow", _pose, wait, _mean_speed.bind(strength))


func _start() -> void:
	_steady_until = INF


# A mean loses the same time at any frame rate.
func _mean_speed(from: float, to: float, strength: float) -> float:
	if from >= _length():
		return -1.0
	return maxf(0.0, 1.0 - (1.0 - pow(scale, strength)) * (_slowed(to) - _slowed(from)) / (to - from))


func _slowed(age: float) -> float:
	return _under_ramp(age, ease_in) - _under_ramp(age - ease_in - hold, ease_out)


static func _under_ramp(age: float, length: float) -> float:
	if age <= 0.0:
		return 0.0
	return age * age / (2.0 * length) if age < length else age - length / 2.0
