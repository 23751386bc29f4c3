## The sprite goes out of sight and comes back, by turns. This file is CC0.
extends "look.gd"

## In seconds.
@export_range(0.0, 3.0, 0.001, "or_greater") var duration: float = 1.0
## How often it goes out of sight in a second.
@export_range(0.1, 30.0, 0.1) var rate: float = 6.0
## How much of it still shows while it is out.
@export_range(0.0, 1.0, 0.01) var opacity: float = 0.0

var _peak: float = 0.0


func _length() -> float:
	return duration


func _start() -> void:
	super()
	_peak = minf(1.0, _strength) * _shared.get(&"intensity")


func _send_values() -> void:
	_send("opacity", opacity)


func _play() -> void:
	var age: float = _age + 10.0 * ROUNDING
	_show(_peak if age < duration and fmod(age * rate, 1.0) < 0.5 else 0.0)
