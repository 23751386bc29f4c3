## Hit-stop: the game freezes for a few frames, so that a blow seems to meet something. This file is CC0.
extends "effect.gd"

const LONGEST: float = 2.0

## In real seconds.
@export_range(0.0, 0.3, 0.001, "or_greater") var duration: float = 0.08


func _length() -> float:
	return minf(LONGEST, duration * _strength)


func _announce(wait: float, strength: float) -> void:
	_shared.call(&"freeze", _pose, wait, minf(LONGEST, duration * strength))


func _start() -> void:
	_steady_until = INF
