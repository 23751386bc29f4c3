## Turns the sprite one colour, keeps its alpha, and fades back. This file is CC0.
extends "look.gd"

@export var color: Color = Color.WHITE
## In seconds.
@export_range(0.0, 1.0, 0.001, "or_greater") var duration: float = 0.15
## The share of that time before it starts to fade.
@export_range(0.0, 1.0, 0.01) var solid: float = 0.5

var _peak: float = 0.0


func _length() -> float:
	return duration


func _start() -> void:
	super()
	_steady_until = duration * solid - ROUNDING
	_peak = minf(1.0, _strength) * _shared.get(&"intensity")


func _send_values() -> void:
	_send("color", color)


func _play() -> void:
	var left: float = duration - _age
	_show(0.0 if left < ROUNDING else _peak * minf(1.0, left / maxf(ROUNDING, duration * (1.0 - solid))))
